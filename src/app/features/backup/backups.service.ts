import { inject, Injectable } from '@angular/core';
import { Format, isRecord, wrap } from '../../core/format';
import { Phrase } from '../../core/language';
import { Result } from '../../core/result';
import { sentences } from '../../core/words';
import { isCountedIn, Play } from '../../engine/play-log/play';
import { PlayLog } from '../../engine/play-log/play-log.service';
import { PlayReplacer } from '../../engine/play-log/play-replacer.service';
import { PLAYS_FORMAT } from '../../engine/play-log/plays-format';
import { dailiesFormat, freeGameFormat } from '../../engine/saved-game';
import { Announcer } from '../../platform/announcer.service';
import { Clock } from '../../platform/clock.service';
import { DialogService } from '../../platform/dialogs/dialog.service';
import { injectWords, LanguageService } from '../../platform/language.service';
import { Loader } from '../../platform/loader.service';
import { Notices } from '../../platform/notices.service';
import { randomId } from '../../platform/random-seed';
import { BrowserStorage } from '../../platform/storage/browser-storage.service';
import { Store, Texts } from '../../platform/storage/store.service';
import { Waits } from '../../platform/waits.service';
import { SettingsService } from '../../preferences/settings.service';
import { speechInUse } from '../../preferences/speech-in-use';
import { GameDefinition } from '../../contracts/game-definition';
import { MAX_BACKUP_BYTES, Part, readBackup, writeBackup } from './backup-file';
import { BACKUP_WORDS } from './words';

const TRIAL_KEY = 'trial';

const DOWNLOAD_MS = 60_000;

async function readFile(file: File, formats: readonly Format<unknown>[]): Promise<Result<Part[]>> {
  if (file.size > MAX_BACKUP_BYTES)
    return { error: BACKUP_WORDS.phrase((words) => words.tooLarge) };
  const bytes = await file.arrayBuffer().catch(() => null);
  return bytes
    ? readBackup(new Uint8Array(bytes), formats)
    : { error: BACKUP_WORDS.phrase((words) => words.unreadable) };
}

/** A backup from before a game existed has no say in that game's statistics. */
function gamesIn(
  games: readonly GameDefinition[],
  stored: readonly Part[],
  plays: readonly Play[] = [],
) {
  const keys = games.map(({ game }) => game.key);
  const saved = keys.filter((key) => stored.some(({ format }) => format.key.split('.')[0] === key));
  return saved.length > 0
    ? keys.filter((key) => saved.includes(key) || plays.some(({ game }) => game === key))
    : keys;
}

@Injectable({ providedIn: 'root' })
export class Backups {
  private readonly language = inject(LanguageService).current;
  private readonly words = injectWords(BACKUP_WORDS);
  private readonly announcer = inject(Announcer);
  private readonly notices = inject(Notices);
  private readonly dialogs = inject(DialogService);
  private readonly loader = inject(Loader);
  private readonly clock = inject(Clock);
  private readonly waits = inject(Waits);
  private readonly store = inject(Store);
  private readonly settings = inject(SettingsService);
  private readonly storage = inject(BrowserStorage);
  private readonly log = inject(PlayLog);
  private readonly replacer = inject(PlayReplacer);

  async export(games: readonly GameDefinition[]): Promise<void> {
    const formats = await this.storedFormats(games);
    const plays = formats && (await this.waits.show(this.log.all()));
    if (!formats || !plays) return;
    const text = writeBackup([
      ...formats.map((format) => ({
        format,
        value: this.store.open(format).value,
      })),
      { format: PLAYS_FORMAT, value: plays },
    ]);
    const link = document.createElement('a');
    link.download = `gridplay-${this.clock.today()}.json`;
    link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
    link.click();
    this.clock.after(DOWNLOAD_MS).subscribe(() => URL.revokeObjectURL(link.href));
    this.announcer.say(
      sentences(
        this.words().exported(link.download),
        this.log.isFailing && this.words().mayBeIncomplete,
      ),
    );
  }

  async import(games: readonly GameDefinition[], file: File): Promise<void> {
    const formats = await this.storedFormats(games);
    if (!formats) return;
    const backup = await this.waits.show(readFile(file, [...formats, PLAYS_FORMAT]));
    if (!backup) return;
    if ('error' in backup) return this.refuse(backup.error);
    this.notices.dismiss('import');
    const labels = backup.value.map(({ format }) => format.label(this.language()));
    if (!(await this.dialogs.confirm(this.words().importQuestion(labels)))) return;

    const fault = await this.replace(games, backup.value);
    if (fault) this.refuse(fault);
    else this.announcer.say(this.words().imported(labels));
  }

  /** Replaces every part or none, and gives the reason for none. */
  private async replace(
    games: readonly GameDefinition[],
    parts: readonly Part[],
  ): Promise<Phrase | null> {
    const stored = parts.filter(({ format }) => format !== PLAYS_FORMAT);
    const plays = parts.find(({ format }) => format === PLAYS_FORMAT)?.value as Play[] | undefined;
    const locked = stored.find(({ format }) => this.store.open(format).isLocked);
    if (locked)
      return BACKUP_WORDS.phrase((words, language) => words.locked(locked.format.label(language)));

    // The mark tells every tab that what it has on screen has been replaced.
    const imported = randomId();
    const texts = Object.fromEntries(
      stored.map(({ format, value }) => [
        format.key,
        JSON.stringify({ ...wrap(format, this.withSpeech(format, value)), imported }),
      ]),
    );
    // Stars are lost only when the player resets them.
    const isDropped = isCountedIn(gamesIn(games, stored, plays));
    const isDone =
      this.hasRoomFor(texts) &&
      (plays ? await this.replacer.replace(isDropped, plays, texts) : this.store.replace(texts));
    return isDone ? null : BACKUP_WORDS.phrase((words) => words.cannotSave);
  }

  /** A player who depends on speech could not hear their way back to it. */
  private withSpeech(format: Format<unknown>, value: unknown): unknown {
    const isSettings = format === this.settings.format && isRecord(value);
    return isSettings ? { ...value, ...speechInUse(this.settings.saved) } : value;
  }

  /** Null if the code for one of them fails to load. */
  private storedFormats(games: readonly GameDefinition[]): Promise<Format<unknown>[] | null> {
    for (const { game } of games) this.settings.register(game.options);
    // The daily puzzles go first: version 1 has one in the free slot, which then moves in with them.
    const saved = games.flatMap(({ game, ways = [] }) => [
      dailiesFormat(game),
      freeGameFormat(game),
      ...ways.map(({ loadFormats }) => loadFormats?.() ?? []),
    ]);
    return this.loader.load(async () =>
      (await Promise.all([this.settings.format, ...saved])).flat(),
    );
  }

  private refuse(fault: Phrase): void {
    const text = BACKUP_WORDS.phrase(({ notImported }, language) =>
      sentences(notImported, fault(language)),
    );
    this.notices.post({ topic: 'import', text });
  }

  private hasRoomFor(texts: Texts): boolean {
    const hasRoom = this.storage.write(TRIAL_KEY, JSON.stringify(texts));
    this.storage.write(TRIAL_KEY, null);
    return hasRoom;
  }
}
