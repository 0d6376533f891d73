import { inject } from '@angular/core';
import { BehaviorSubject } from 'rxjs';
import { Clock } from '../platform/clock.service';
import { randomId, randomSeed } from '../platform/random-seed';
import { Store } from '../platform/storage/store.service';
import { StoredValue } from '../platform/storage/stored-value';
import { SettingsService } from '../preferences/settings.service';
import { PuzzleGame, Types } from './game';
import { begin, isHelped, isUnfinished, Progress, sameData } from './progress';
import { dailiesFormat, freeGameFormat } from './saved-game';
import { Slot, slotIn } from './slot';

/** A won day stays while it is among the last so many, since each move writes the whole list. */
const WINS_KEPT = 7;

const withDaily = <T extends Types>(dailies: readonly Progress<T>[], daily: Progress<T>) =>
  dailies.filter(({ id }) => id !== daily.id).concat(daily);

/** A game's saved games: one for free play, and one for each daily puzzle. */
export class PuzzleSlots<T extends Types> {
  private readonly settings = inject(SettingsService);
  private readonly clock = inject(Clock);
  private readonly dailies: StoredValue<readonly Progress<T>[]>;

  readonly free: Slot<T>;
  readonly isNew: boolean;
  /** The date of a daily puzzle that has just moved out of the free slot. */
  readonly moved$ = new BehaviorSubject<string | null>(null);

  constructor(private readonly game: PuzzleGame<T>) {
    this.settings.register(game.options);
    const store = inject(Store);
    const stored = store.open(freeGameFormat(game));
    this.dailies = store.open(dailiesFormat(game));
    this.isNew = !stored.value;
    this.free = slotIn(
      'free',
      stored,
      () => this.first(),
      (value) => value,
      (_, progress) => progress,
    );
    if (!stored.value) this.free.set(this.free.progress);
    this.free.progress$.subscribe((progress) => progress.daily && this.moveDaily(progress));
  }

  /** A new free game, dealt to the player's options unless the puzzle is given. */
  deal(puzzle = this.game.deal(this.settings.savedFor(this.game.options), randomSeed())) {
    return this.begin(puzzle, randomId());
  }

  /** It counts for the streak if it is today's, or was begun on its own date. */
  daily(date: string): Slot<T> {
    const today = this.clock.today();
    const find = (dailies: readonly Progress<T>[]) => dailies.find(({ id }) => id === date);
    this.dailies.refresh();
    const saved = find(this.dailies.value);
    // One that was won ahead of its date, through a link, has yet to be won for the streak.
    const isEarlyWin = saved && date === today && !saved.daily && saved.outcome;
    const fresh = () => ({
      ...this.begin(this.game.daily(date), date),
      daily: date === this.clock.today() ? date : null,
    });
    const progress = saved && !isEarlyWin ? saved : fresh();
    const counts = date === today || (progress.daily !== null && progress.moves.length > 0);
    const opened = { ...progress, daily: counts ? date : null };

    if (progress !== saved || opened.daily !== saved.daily) {
      const isKept = (daily: Progress<T>, place: number, { length }: readonly unknown[]) =>
        daily.id >= today ||
        isUnfinished(daily) ||
        (daily.outcome ? length - place <= WINS_KEPT : isHelped(daily));
      this.dailies.update((dailies) => withDaily(dailies.filter(isKept), opened));
    }
    return slotIn('daily', this.dailies, fresh, find, withDaily);
  }

  unfinishedBefore(date: string): string[] {
    return this.dailies.value
      .filter((daily) => daily.daily && daily.id < date && isUnfinished(daily))
      .map(({ id }) => id)
      .sort();
  }

  /** A first visit need not wait for a worker, if a sample is of the kind that it would deal. */
  private first(): Progress<T> {
    const { game } = this;
    const dealt = this.deal();
    if (!dealt.isStandIn) return dealt;
    const sample = game.sample(this.settings.savedFor(game.options), randomSeed());
    return sameData(game.variantOf(sample), game.variantOf(dealt.puzzle))
      ? this.deal(sample)
      : dealt;
  }

  private begin(puzzle: T['puzzle'], id: string): Progress<T> {
    const progress = begin(this.game, puzzle, id);
    return this.game.review(puzzle) === 'ready' ? progress : { ...progress, isStandIn: true };
  }

  /** Version 1 kept the daily puzzle in the free slot. So do its backups. */
  private moveDaily(progress: Progress<T>): void {
    const date = progress.daily ?? '';
    if (date < this.clock.today() && !isUnfinished(progress)) {
      return this.free.set({ ...progress, daily: null });
    }
    const isFurtherOn = ({ id, moves }: Progress<T>) =>
      id === date && sameData(progress.moves, moves.slice(0, progress.moves.length));
    const isStored = this.dailies.update((dailies) =>
      dailies.some(isFurtherOn) ? dailies : withDaily(dailies, { ...progress, id: date }),
    );
    // Its only stored copy stays where it is until there is room for the new one.
    if (!isStored) return;
    this.free.set(this.deal());
    this.moved$.next(date);
  }
}
