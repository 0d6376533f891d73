import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  signal,
} from '@angular/core';
import { takeUntilDestroyed, toSignal } from '@angular/core/rxjs-interop';
import { share, take } from 'rxjs';
import { shortcutOf } from '../../../board/shortcut';
import { sizeCode } from '../../../core/sizes';
import { sentences } from '../../../core/words';
import { isLevel } from '../../../engine/play-log/play';
import { PlayLog } from '../../../engine/play-log/play-log.service';
import { PlayReplacer } from '../../../engine/play-log/play-replacer.service';
import { isUnfinished } from '../../../engine/progress';
import { savedListFormat } from '../../../engine/saved-game';
import { Announcer } from '../../../platform/announcer.service';
import { DialogService } from '../../../platform/dialogs/dialog.service';
import { injectWords, LanguageService } from '../../../platform/language.service';
import { Store } from '../../../platform/storage/store.service';
import { Waits } from '../../../platform/waits.service';
import { SettingsService } from '../../../preferences/settings.service';
import { Address } from '../../../address/address';
import { TURN_RED } from '../game';
import { lessonPathOf } from '../learn/lessons';
import { MiniBoard } from '../mini/mini-board';
import { boardPicture } from '../mini/picture';
import { OPTIONS } from '../options';
import { RULE_NAMES } from '../rules';
import { TURN_RED_WORDS } from '../words';
import { levelAfter } from './level-keys';
import { levelName } from './level-name';
import { bestsIn, ID_PREFIX, Level, levelOfId, LEVELS, nextToPlay, pathOf, Win } from './levels';
import { LEVELS_WORDS } from './words';

/** Every level with its board, par and best: a list box, so that it is one tab stop and takes the arrow keys. */
@Component({
  selector: 'app-level-list',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [MiniBoard],
  templateUrl: './level-list.html',
  styleUrl: './level-list.scss',
})
export class LevelList {
  private readonly language = inject(LanguageService).current;
  protected readonly words = injectWords(LEVELS_WORDS);
  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly address = inject(Address);
  private readonly announcer = inject(Announcer);
  private readonly dialogs = inject(DialogService);
  private readonly options = inject(SettingsService).signalFor(OPTIONS);
  private readonly log = inject(PlayLog);
  private readonly replacer = inject(PlayReplacer);
  private readonly plays$ = this.log.watch(TURN_RED.key, 'level', ID_PREFIX).pipe(share());
  private readonly loaded = toSignal(this.plays$);
  private readonly plays = computed(() => this.loaded() ?? []);
  private readonly saved = toSignal(
    inject(Store).open(savedListFormat(TURN_RED, 'levels')).value$,
    { requireSync: true },
  );
  private readonly bests = computed(() => bestsIn(this.plays()));
  private readonly unfinished = computed(() =>
    this.saved().filter((game) => {
      const level = levelOfId(game.id);
      return level && this.bests().get(level)?.stars !== 3 && isUnfinished(game);
    }),
  );
  private readonly underWay = computed(() => this.unfinished().map(({ id }) => levelOfId(id)));

  protected readonly upNext = computed(() =>
    nextToPlay(this.plays(), this.unfinished().at(-1)?.id),
  );
  protected readonly upNextName = computed(() => levelName(this.upNext(), this.language()));
  private readonly focused = signal<Level | null>(null);
  protected readonly tabStop = computed(() => this.focused() ?? this.upNext());

  protected readonly packs = computed(() =>
    RULE_NAMES.map((pack) => {
      const levels = LEVELS.filter((level) => level.pack === pack).map((level) => {
        const best = this.bests().get(level);
        const isUnderWay = this.underWay().includes(level);
        return {
          level,
          best,
          isUnderWay,
          picture: boardPicture(level.position, this.options()),
          drawn: '★'.repeat(best?.stars ?? 0).padEnd(3, '☆'),
          name: this.nameInList(level, best, isUnderWay),
        };
      });
      const total = levels.reduce((sum, { best }) => sum + (best?.stars ?? 0), 0);
      const title = TURN_RED_WORDS.in(this.language()).ruleTitles[pack];
      const heading = this.words().pack(title, total, levels.length * 3);
      const lesson = lessonPathOf(pack);
      return { pack, levels, title, heading, lesson: lesson && `#/${TURN_RED.key}/${lesson}` };
    }),
  );

  constructor() {
    inject(Waits).show$(this.plays$).pipe(take(1), takeUntilDestroyed()).subscribe();
    // Focus can arrive before the stars have been read, and then goes on to the level that is next.
    afterRenderEffect(() => {
      this.tabStop();
      const isInList = this.host.querySelector('[role=option]:focus');
      if (isInList) this.host.querySelector<HTMLElement>('[role=option][tabindex="0"]')?.focus();
    });
  }

  protected onFocus(level: Level): void {
    if (this.loaded()) this.focused.set(level);
  }

  protected open(level: Level): void {
    void this.address.follow(pathOf(level));
  }

  protected onKeydown(event: KeyboardEvent, level: Level): void {
    const options = this.host.querySelectorAll<HTMLElement>('[role=option]');
    const pack = options[LEVELS.indexOf(level)].parentElement;
    const columns = pack ? getComputedStyle(pack).gridTemplateColumns.split(' ').length : 1;
    const key = shortcutOf(event);
    const target = levelAfter(key, level, columns);
    if (key === 'Enter' || key === 'Space') this.open(level);
    else if (target) options[LEVELS.indexOf(target)].focus();
    else return;
    event.preventDefault();
  }

  protected async reset(): Promise<void> {
    if (!(await this.dialogs.confirm(this.words().resetQuestion))) return;
    const isReset = await this.replacer.replace((play) => isLevel(play) && !!levelOfId(play.id));
    this.announcer.say(isReset ? this.words().starsReset : this.words().notReset);
  }

  private nameInList(
    { number, position, par }: Level,
    best: Win | undefined,
    isUnderWay: boolean,
  ): string {
    const words = this.words();
    return sentences(
      words.listed(number, sizeCode(position.size), par),
      best && words.listedBest(best.moves, best.helped),
      best ? words.stars(best.stars) : words.notWon,
      isUnderWay && words.underWay,
    );
  }
}
