/*
 * A result goes to the journal at once, and leaves it only after the database has confirmed it. Taking
 * an entry in twice changes nothing, so any tab may do it at any time.
 *
 * Clear and Import change both stores, through `PlayReplacer`. Their one transaction also leaves a receipt, which lists what
 * is still to be done to `localStorage`. Every transaction, in any tab, begins by seeing to that. So
 * whenever a tab is closed, the change has either not happened or will be completed.
 */
import { inject, Injectable, OnDestroy } from '@angular/core';
import { concatMap, EMPTY, fromEvent, map, merge, Observable, startWith, Subject } from 'rxjs';
import { Clock } from '../../platform/clock.service';
import { Notices } from '../../platform/notices.service';
import { BrowserStorage } from '../../platform/storage/browser-storage.service';
import { Persistence } from '../../platform/storage/persistence.service';
import { Store, troubleWith } from '../../platform/storage/store.service';
import { ENGINE_WORDS } from '../words';
import { Entry, Journal } from './journal.service';
import { isPlay, keyOf, merged, NewPlay, Play, WayKind } from './play';
import { DATABASE_NAME, PlayDatabase } from './play-database.service';
import { PLAYS_FORMAT, PLAYS_KEY } from './plays-format';
import { isReceipt, RECEIPT_KEY } from './receipt';
import { KeyRange, Records } from './records';

/** The id of the latest receipt that was seen to. */
const SETTLED_KEY = 'settled';
/** It is there while the player plays on with the receipt out of reach. */
const UNCHECKED_KEY = 'unchecked';

export function withEntries(
  plays: readonly Play[],
  entries: readonly Omit<Entry, 'key'>[],
): Map<string, Play> {
  const byKey = new Map(plays.map((play) => [keyOf(play), play]));
  for (const { plays: news, amends } of entries) {
    for (const play of news) {
      const known = byKey.get(keyOf(play));
      if (known || !amends) byKey.set(keyOf(play), merged(known, play));
    }
  }
  return byKey;
}

/** Firefox throws here when the player blocks cookies. */
function openChannel(name: string): BroadcastChannel | null {
  try {
    return new BroadcastChannel(name);
  } catch {
    return null;
  }
}

/** Every game that was played. None of its work ever rejects, or waits for ever. */
@Injectable({ providedIn: 'root' })
export class PlayLog implements OnDestroy {
  private readonly database = inject(PlayDatabase);
  private readonly journal = inject(Journal);
  private readonly storage = inject(BrowserStorage);
  private readonly store = inject(Store);
  private readonly persistence = inject(Persistence);
  private readonly notices = inject(Notices);
  private readonly clock = inject(Clock);
  private otherTabs = openChannel(inject(DATABASE_NAME));
  private readonly changed = new Subject<void>();
  private readonly changed$ = merge(
    this.changed,
    this.otherTabs ? fromEvent(this.otherTabs, 'message') : EMPTY,
  );
  private lastOrder = 0;

  /** The database has refused the latest work, so what it holds may be missing from a reading. */
  isFailing = false;

  /** The whole log, after each change in any tab. */
  readonly changedPlays$: Observable<readonly Play[]> = this.changed$.pipe(
    concatMap(() => this.all()),
  );

  constructor() {
    void this.clock.afterPaint().then(() => this.takeIn());
  }

  /** With `amends`, it only adds to a play that is there: one that has been cleared does not come back. */
  record(play: NewPlay, { amends = false } = {}): Promise<void> {
    if (play.result !== null) this.persistence.noteSomethingToLose();
    this.lastOrder = Math.max(this.lastOrder + 1, this.clock.now());
    this.journal.add({ ...play, order: this.lastOrder }, amends);
    return this.takeIn();
  }

  /** Oldest first. Plays that the database has not taken are among them. */
  all(): Promise<Play[]> {
    return this.read();
  }

  /** A game's plays of one way, now and after each change. It reads only ids with that prefix. */
  watch(game: string, way: WayKind, idPrefix: string): Observable<readonly Play[]> {
    const first = keyOf({ game, id: idPrefix });
    return this.changed$.pipe(
      startWith(null),
      concatMap(() => this.read([first, `${first}~`])),
      map((plays) => plays.filter((play) => play.game === game && play.way === way)),
    );
  }

  ngOnDestroy(): void {
    this.otherTabs?.close();
    this.otherTabs = null;
    this.changed.complete();
  }

  private async read(range?: KeyRange): Promise<Play[]> {
    const plays = await this.attempt('readonly', async (records, entries) => {
      if (entries.length > 0) void this.takeIn({ isQuiet: true });
      return withEntries(await records.plays(range), entries);
    });
    return [...(plays ?? withEntries([], this.journal.entries())).values()].sort(
      (a, b) => a.order - b.order,
    );
  }

  /** Moves the journal into the database. A reading has the journal's plays, so it need not be told. */
  private async takeIn({ isQuiet = false } = {}): Promise<void> {
    const taken = await this.attempt('readwrite', async (records, entries) => {
      const keys = new Set(entries.flatMap(({ plays }) => plays.map(keyOf)));
      const found: unknown[] = [];
      await records.inBatches([...keys], async (key) => found.push(await records.get(key)));
      const plays = withEntries(found.filter(isPlay), entries);
      await records.inBatches([...plays], ([key, play]) => records.put(key, play));
      const unreadable = found.filter((each) => each !== undefined && !isPlay(each));
      const damaged = entries.flatMap((entry) => entry.damaged ?? []);
      await records.inBatches([...unreadable, ...damaged], (each) => records.setAside(each));
      return entries;
    });
    this.journal.drop(taken?.map(({ key }) => key) ?? []);
    if (taken?.some(({ key, plays }) => key === PLAYS_KEY && plays.length > 0))
      this.persistence.noteSomethingToLose();
    if (taken?.some(({ damaged }) => damaged?.length))
      this.notices.post({ topic: PLAYS_KEY, text: troubleWith(PLAYS_FORMAT.label, 'setAside') });
    if (!isQuiet) this.tellOfChange();
  }

  /** Null if it fails. The player is told once, until all that was waiting has been written. */
  async attempt<T>(
    mode: 'readonly' | 'readwrite',
    work: (records: Records, entries: readonly Entry[]) => Promise<T>,
    canceled$?: Observable<unknown>,
  ): Promise<T | null> {
    let isUpToDate = mode === 'readwrite';
    const settled = async (records: Records) => {
      this.settle(await records.get(RECEIPT_KEY));
      this.storage.write(UNCHECKED_KEY, null);
      // Only now, with the database held, is it sure that no other tab has cleared these.
      const entries = this.journal.entries();
      isUpToDate ||= entries.length === 0;
      return work(records, entries);
    };
    const result = await this.database.transact(mode, settled, canceled$).catch(() => null);
    // Whoever can call the work off says themselves that it failed.
    if (result === null ? !canceled$ : isUpToDate) this.setFailing(result === null);
    return result;
  }

  /** Tells whether the receipt's texts, if any, are now stored. */
  settle(receipt: unknown): boolean {
    if (!isReceipt(receipt) || receipt.id === this.storage.read(SETTLED_KEY)) return true;
    this.journal.drop(receipt.taken);
    const isPlayedOn = (key: string) =>
      this.storage.read(UNCHECKED_KEY) !== null && this.storage.read(key) !== receipt.before[key];
    const due = Object.entries(receipt.texts).filter(([key]) => !isPlayedOn(key));
    const isStored = this.store.replace(Object.fromEntries(due));
    if (isStored) this.storage.write(SETTLED_KEY, receipt.id);
    return isStored;
  }

  private setFailing(isFailing: boolean): void {
    if (isFailing) this.storage.write(UNCHECKED_KEY, 'true');
    if (!isFailing) this.notices.dismiss('play-log');
    else if (!this.isFailing)
      this.notices.post({
        topic: 'play-log',
        text: ENGINE_WORDS.phrase((words) => words.cannotKeep),
      });
    this.isFailing = isFailing;
  }

  tellOfChange(): void {
    this.changed.next();
    this.otherTabs?.postMessage(null);
  }
}
