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
import { Types } from './game';
import { isSameMoment, Progress } from './progress';
import { Slot } from './slot';

/** The slot that the player is at. While the game is off screen, its home slot stands in. */
export class Seat<T extends Types> {
  private readonly taken = new BehaviorSubject<Slot<T> | null>(null);

  readonly progress$ = this.taken.pipe(switchMap((slot) => (slot ?? this.home).progress$));
  /** Null while the game is off screen. */
  readonly onScreen$: Observable<Progress<T> | null> = this.taken.pipe(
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

  constructor(private readonly home: Slot<T>) {}

  get isTaken(): boolean {
    return this.taken.value !== null;
  }

  get slot(): Slot<T> {
    return this.taken.value ?? this.home;
  }

  get progress(): Progress<T> {
    return this.slot.progress;
  }

  isAt(slot: Slot<T>): boolean {
    return this.taken.value === slot;
  }

  /** A command was meant for what the player saw, not for what another tab has made of it. */
  hasJustChanged(): boolean {
    const seen = this.progress;
    this.slot.refresh();
    return !isSameMoment(seen, this.progress);
  }

  take(slot: Slot<T> | null): void {
    if (slot !== this.taken.value) this.taken.next(slot);
  }

  change(changes: Partial<Progress<T>>): void {
    this.slot.set({ ...this.progress, ...changes });
  }
}
