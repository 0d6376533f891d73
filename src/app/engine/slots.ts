import { inject } from '@angular/core';
import { distinctUntilChanged, filter, map, merge, Observable } from 'rxjs';
import { Format } from '../core/format';
import { Store } from '../platform/storage/store.service';
import { StoredValue } from '../platform/storage/stored-value';
import { Attempt } from './progress';

/** The game being played. Every change is saved, and every tab shows the same game. */
export class SavedState<State extends { readonly attempt: Attempt }> {
  private readonly stored: StoredValue<State | null>;
  private latest: State;

  readonly value$: Observable<State>;
  /** Emits when another game takes the place of this one. */
  readonly attemptId$: Observable<string>;
  /** Emits when a shown solution must be hidden: for another game, or an import from before it was shown. */
  readonly unrevealed$: Observable<unknown>;

  constructor(format: Format<State | null>, deal: () => State) {
    this.stored = inject(Store).open(format);
    this.latest = this.stored.value ?? deal();
    if (!this.stored.value) this.set(this.latest);
    // If the saved game turns out damaged later, the one on screen plays on.
    this.value$ = this.stored.value$.pipe(map((state) => (this.latest = state ?? this.latest)));
    this.attemptId$ = this.value$.pipe(
      map(({ attempt }) => attempt.id),
      distinctUntilChanged(),
    );
    const isUnrevealed$ = this.value$.pipe(
      map(({ attempt }) => !attempt.revealed),
      distinctUntilChanged(),
    );
    this.unrevealed$ = merge(this.attemptId$, isUnrevealed$.pipe(filter(Boolean)));
  }

  get value(): State {
    return this.stored.value ?? this.latest;
  }

  set(state: State): void {
    this.stored.update(() => state);
  }

  countHint(): void {
    this.changeAttempt({ hints: this.value.attempt.hints + 1 });
  }

  markRevealed(): void {
    this.changeAttempt({ revealed: true });
  }

  private changeAttempt(change: Partial<Attempt>): void {
    this.set({ ...this.value, attempt: { ...this.value.attempt, ...change } });
  }
}
