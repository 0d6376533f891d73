import { inject } from '@angular/core';
import { BehaviorSubject, distinctUntilChanged, filter, map, Observable } from 'rxjs';
import { Clock } from '../platform/clock.service';
import { Store } from '../platform/storage/store.service';
import { StoredValue } from '../platform/storage/stored-value';
import { Game, Playable } from './game';
import { WayKind } from './play-log/play';
import { begin, isSameMoment, isUnfinished, Progress } from './progress';
import { dailiesFormat, freeGameFormat } from './saved-game';

/** One saved game. Every change is saved, and every tab shows the same game. */
export interface Slot {
  readonly way: WayKind;
  /** If it is played by other rules than the game's own. */
  readonly game?: Playable;
  readonly progress: Progress;
  readonly progress$: Observable<Progress>;
  readonly changedElsewhere$: Observable<unknown>;
  set(progress: Progress): void;
  refresh(): void;
  /** What its way to play adds to the news of a move. */
  remark?(progress: Progress): string | false;
}

export function slotIn<T>(
  kind: Pick<Slot, 'way' | 'game' | 'remark'>,
  stored: StoredValue<T>,
  first: Progress,
  find: (value: T) => Progress | null | undefined,
  put: (value: T, progress: Progress) => T,
): Slot {
  let latest = first;
  // If the saved game turns out damaged or gone, the one on screen plays on.
  const current = () => (latest = find(stored.value) ?? latest);
  return {
    ...kind,
    get progress() {
      return current();
    },
    progress$: stored.value$.pipe(map(current), distinctUntilChanged()),
    changedElsewhere$: stored.changedElsewhere$.pipe(
      filter((before) => !isSameMoment(find(before) ?? current(), current())),
    ),
    set: (progress) => stored.update((value) => put(value, progress)),
    refresh: () => stored.refresh(),
  };
}

const withDaily = (dailies: readonly Progress[], daily: Progress) =>
  dailies.filter(({ id }) => id !== daily.id).concat(daily);

/** A game's saved games: one for free play, and one for each daily puzzle. */
export class Slots {
  private readonly clock = inject(Clock);
  private readonly dailies: StoredValue<readonly Progress[]>;

  readonly free: Slot;
  /** Nothing of this game was stored when the visit began. */
  readonly isNew: boolean;
  /** The date of a daily puzzle that has just moved out of the free slot. */
  readonly moved$ = new BehaviorSubject<string | null>(null);

  constructor(
    private readonly game: Game,
    private readonly deal: () => Progress,
  ) {
    const store = inject(Store);
    const stored = store.open(freeGameFormat(game));
    this.dailies = store.open(dailiesFormat(game));
    this.isNew = !stored.value;
    const first = stored.value ?? deal();
    this.free = slotIn(
      { way: 'free' },
      stored,
      first,
      (value) => value,
      (_, progress) => progress,
    );
    if (!stored.value) this.free.set(first);
    this.free.progress$.subscribe((progress) => progress.daily && this.moveDaily(progress));
  }

  /** It counts for the streak if it is today's, or was begun on its own date. */
  daily(date: string): Slot {
    const today = this.clock.today();
    const find = (dailies: readonly Progress[]) => dailies.find(({ id }) => id === date);
    this.dailies.refresh();
    const saved = find(this.dailies.value);
    // One that was won ahead of its date, through a link, has yet to be won for the streak.
    const isEarlyWin = saved && date === today && !saved.daily && this.game.isOver(saved.state);
    const progress = saved && !isEarlyWin ? saved : begin(this.game, this.game.daily(date), date);
    const counts = date === today || (progress.daily !== null && progress.moves.length > 0);
    const opened = { ...progress, daily: counts ? date : null };

    if (progress !== saved || opened.daily !== saved.daily) {
      const isKept = (daily: Progress) => daily.id >= today || isUnfinished(this.game, daily);
      this.dailies.update((dailies) => withDaily(dailies.filter(isKept), opened));
    }
    return slotIn({ way: 'daily' }, this.dailies, opened, find, withDaily);
  }

  /** The latest daily puzzle before `date` that was begun in time and is not yet won. */
  unfinishedBefore(date: string): string | undefined {
    return this.dailies.value
      .filter((daily) => daily.daily && daily.id < date && isUnfinished(this.game, daily))
      .map(({ id }) => id)
      .sort()
      .at(-1);
  }

  /** Version 1 kept the daily puzzle in the free slot. So do its backups, and its open tabs. */
  private moveDaily(progress: Progress): void {
    const date = progress.daily ?? '';
    if (date < this.clock.today() && !isUnfinished(this.game, progress)) {
      return this.free.set({ ...progress, daily: null });
    }
    const isFurtherOn = ({ id, moves }: Progress) =>
      id === date &&
      moves.length >= progress.moves.length &&
      progress.moves.every((move, index) => move === moves[index]);
    const isStored = this.dailies.update((dailies) =>
      dailies.some(isFurtherOn) ? dailies : withDaily(dailies, { ...progress, id: date }),
    );
    // Its only stored copy stays where it is until there is room for the new one.
    if (!isStored) return;
    this.free.set(this.deal());
    this.moved$.next(date);
  }
}
