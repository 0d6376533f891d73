import { inject, Injectable, OnDestroy } from '@angular/core';
import {
  concatMap,
  EMPTY,
  fromEvent,
  map,
  merge,
  Observable,
  startWith,
  Subject,
  switchMap,
} from 'rxjs';
import { isRecord, parseJson } from '../../core/format';
import { Clock } from '../../platform/clock.service';
import { Notices } from '../../platform/notices.service';
import { BrowserStorage } from '../../platform/storage/browser-storage.service';
import { Persistence } from '../../platform/storage/persistence.service';
import { troubleWith } from '../../platform/storage/store.service';
import { ENGINE_WORDS } from '../words';
import { isPlay, merged, NewPlay, Play, WayKind, withPar } from './play';
import { Change, DATABASE_NAME, keyOf, KeyRange, PlayDatabase } from './play-database.service';
import { PLAYS_FORMAT, PLAYS_KEY, readOldPlays } from './plays-format';

/** Old plays come over in transactions of this many, so that moves are not kept waiting. */
const BATCH = 500;

/** Release 2 left plays here, one a line, from a visit on which the log's code did not load. */
const UNRECORDED_KEY = 'unrecorded';

export const newsOf = (play: Play): Change => ({
  key: keyOf(play),
  apply: (known) => merged(known, play),
});

/** What the database would make of the changes, oldest first. */
export function withChanges(plays: readonly Play[], changes: readonly Change[]): Play[] {
  const byKey = new Map(plays.map((play) => [keyOf(play), play]));
  for (const { key, apply } of changes) {
    const play = apply(byKey.get(key));
    if (play) byKey.set(key, play);
  }
  return [...byKey.values()].sort((a, b) => a.order - b.order);
}

/** Firefox throws here when the player blocks cookies. */
function openChannel(name: string): BroadcastChannel | null {
  try {
    return new BroadcastChannel(name);
  } catch {
    return null;
  }
}

/** Every game that was played. Its work is done in order, and none of it ever rejects. */
@Injectable({ providedIn: 'root' })
export class PlayLog implements OnDestroy {
  private readonly database = inject(PlayDatabase);
  private readonly storage = inject(BrowserStorage);
  private readonly persistence = inject(Persistence);
  private readonly notices = inject(Notices);
  private readonly clock = inject(Clock);
  private readonly otherTabs = openChannel(inject(DATABASE_NAME));
  private readonly changed = new Subject<void>();
  /** Changes that the database has not taken. They are tried again with the next one. */
  private readonly waiting: Change[] = [];
  private queue: Promise<unknown> = Promise.resolve();
  private isClosed = false;
  private lastOrder = 0;

  /** The database has refused the latest work, so what it holds may be missing from a reading. */
  isFailing = false;

  private readonly changed$ = merge(
    this.changed,
    this.otherTabs ? fromEvent(this.otherTabs, 'message') : EMPTY,
  );

  /** The whole log, after each change in any tab. */
  readonly changedPlays$: Observable<readonly Play[]> = this.changed$.pipe(
    concatMap(() => this.all()),
  );

  private readonly broughtOver = this.bringOver();

  constructor() {
    void this.takeUnrecorded();
  }

  record(play: NewPlay): Promise<unknown> {
    if (play.result !== null) this.persistence.noteSomethingToLose();
    return this.write(newsOf(this.asLatest(play)));
  }

  /** For an end that a reload cut off. A play that has been cleared does not come back. */
  complete(play: NewPlay): Promise<unknown> {
    const { key, apply } = newsOf(this.asLatest(play));
    return this.write({ key, apply: (known) => (known?.result === null ? apply(known) : known) });
  }

  markPerfect(game: string, id: string, par: number): Promise<unknown> {
    return this.write({ key: keyOf({ game, id }), apply: (known) => known && withPar(known, par) });
  }

  /** Oldest first. Plays that the database has not taken are among them. */
  async all(range?: KeyRange): Promise<Play[]> {
    return (await this.read(range)).plays;
  }

  /** A game's plays of one way, now and after each change. It reads only ids with that prefix. */
  watch(game: string, way: WayKind, idPrefix: string): Observable<readonly Play[]> {
    const first = keyOf({ game, id: idPrefix });
    const range = [first, `${first}~`] as const;
    return this.changed$.pipe(
      startWith(null),
      switchMap(() => this.all(range)),
      map((plays) => plays.filter((play) => play.game === game && play.way === way)),
    );
  }

  /** Replaces the plays with what `change` makes of them. It does nothing if they cannot be read. */
  async rewrite(change: (plays: readonly Play[]) => readonly Play[]): Promise<boolean> {
    const { plays, isWhole } = await this.read();
    return isWhole && this.replace(change(plays));
  }

  /** Replaces every play or none, and tells which. */
  async replace(plays: readonly Play[]): Promise<boolean> {
    await this.broughtOver;
    // Old plays that cannot be written over would come back.
    const old = this.oldPlays();
    if (old && !this.storage.write(PLAYS_KEY, old.text)) return false;
    const isReplaced = await this.attempt(async () => {
      await this.database.replace(plays);
      this.waiting.length = 0;
      if (old) this.storage.write(PLAYS_KEY, null);
    });
    if (isReplaced) this.tellOfChange();
    return isReplaced;
  }

  ngOnDestroy(): void {
    this.otherTabs?.close();
    this.isClosed = true;
  }

  private async read(range?: KeyRange) {
    await this.broughtOver;
    let stored: Play[] = [];
    const readAll = async () => (stored = await this.database.all(range));
    const isWhole = await this.attempt(readAll, { isWrite: false });
    const old = this.oldPlays()?.plays.map(newsOf) ?? [];
    return { plays: withChanges(stored, [...old, ...this.waiting]), isWhole };
  }

  private async takeUnrecorded(): Promise<void> {
    const lines = this.storage.read(UNRECORDED_KEY)?.split('\n');
    if (!lines) return;
    const plays = lines
      .map(parseJson)
      .map((play): unknown => isRecord(play) && { ...play, order: 0 });
    await Promise.all(plays.filter(isPlay).map((play) => this.record(play)));
    if (!this.isFailing) this.storage.write(UNRECORDED_KEY, null);
  }

  private asLatest(play: NewPlay): Play {
    this.lastOrder = Math.max(this.lastOrder + 1, this.clock.now());
    return { ...play, order: this.lastOrder };
  }

  private async write(change: Change): Promise<void> {
    this.waiting.push(change);
    await this.attempt(async () => {
      // One at a time: two of them may be about the same play.
      while (this.waiting.length > 0) {
        await this.database.change([this.waiting[0]]);
        this.waiting.shift();
      }
    });
    this.tellOfChange();
  }

  private oldPlays() {
    const text = this.storage.read(PLAYS_KEY);
    if (text === null) return null;
    const old = readOldPlays(text, this.clock.now());
    return old && { ...old, text };
  }

  /** Merging a play twice changes nothing, so the next visit finishes what this one does not. */
  private async bringOver(): Promise<void> {
    const old = this.oldPlays();
    if (!old) return;
    if (old.plays.length > 0) this.persistence.noteSomethingToLose();
    for (let start = 0; start === 0 || start < old.plays.length; start += BATCH) {
      const changes = old.plays.slice(start, start + BATCH).map(newsOf);
      const damaged = start === 0 ? old.damaged : [];
      if (!(await this.attempt(() => this.database.change(changes, damaged)))) return;
    }
    this.storage.write(PLAYS_KEY, null);
    if (old.damaged.length > 0) {
      this.notices.post({ topic: PLAYS_KEY, text: troubleWith(PLAYS_FORMAT.label, 'setAside') });
    }
    this.tellOfChange();
  }

  /** Tells whether it worked. The player is told once of a failure, until a write works again. */
  private attempt(work: () => Promise<unknown>, { isWrite = true } = {}): Promise<boolean> {
    const hasWorked = this.queue.then(work).then(
      () => {
        if (isWrite && this.waiting.length === 0) this.setFailing(false);
        return true;
      },
      () => {
        this.setFailing(true);
        return false;
      },
    );
    this.queue = hasWorked;
    return hasWorked;
  }

  private setFailing(isFailing: boolean): void {
    if (!isFailing) this.notices.dismiss('play-log');
    else if (!this.isFailing)
      this.notices.post({
        topic: 'play-log',
        text: ENGINE_WORDS.phrase((words) => words.cannotKeep),
      });
    this.isFailing = isFailing;
  }

  private tellOfChange(): void {
    if (this.isClosed) return;
    this.changed.next();
    this.otherTabs?.postMessage(null);
  }
}
