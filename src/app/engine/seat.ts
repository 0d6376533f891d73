import {
  BehaviorSubject,
  distinctUntilChanged,
  EMPTY,
  map,
  Observable,
  of,
  skip,
  switchMap,
} from 'rxjs';
import { Playable } from './game';
import { isSameMoment, Progress } from './progress';
import { Slot } from './slots';

/** The slot that the player is at. While the game is off screen, the free one stands in. */
export class Seat {
  private readonly taken = new BehaviorSubject<Slot | null>(null);

  readonly progress$ = this.taken.pipe(switchMap((slot) => (slot ?? this.free).progress$));
  /** Null while the game is off screen. */
  readonly onScreen$: Observable<Progress | null> = this.taken.pipe(
    switchMap((slot) => slot?.progress$ ?? of(null)),
  );
  /** Emits when an answer that is on its way would no longer fit what is on screen. */
  readonly movedOn$: Observable<unknown> = this.onScreen$.pipe(
    map((progress) => progress?.state),
    distinctUntilChanged(),
    skip(1),
  );
  readonly changedElsewhere$ = this.taken.pipe(
    switchMap((slot) => slot?.changedElsewhere$ ?? EMPTY),
  );

  constructor(
    private readonly free: Slot,
    private readonly ownGame: Playable,
  ) {}

  /** The rules that this slot is played by. */
  get game(): Playable {
    return this.slot.game ?? this.ownGame;
  }

  get slot(): Slot {
    return this.taken.value ?? this.free;
  }

  get progress(): Progress {
    return this.slot.progress;
  }

  isAt(slot: Slot): boolean {
    return this.taken.value === slot;
  }

  /** A command was meant for what the player saw, not for what another tab has made of it. */
  hasJustChanged(): boolean {
    const seen = this.progress;
    this.slot.refresh();
    return !isSameMoment(seen, this.progress);
  }

  take(slot: Slot | null): void {
    if (slot !== this.taken.value) this.taken.next(slot);
  }

  change(changes: Partial<Progress>): void {
    this.slot.set({ ...this.progress, ...changes });
  }
}
