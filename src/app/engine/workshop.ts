import { inject } from '@angular/core';
import { firstValueFrom, from, takeUntil } from 'rxjs';
import { Clock } from '../platform/clock.service';
import { Waits } from '../platform/waits.service';
import { PuzzleGame, Types } from './game';
import { samePuzzle } from './progress';
import { SolverWorker } from './solver-worker';

export const VETTING_MS = 8000;

/** Has a game's worker do the searching that a puzzle needs before it is played. */
export class Workshop<T extends Types> {
  private readonly clock = inject(Clock);
  private readonly waits = inject(Waits);
  private readonly worker: SolverWorker<T['puzzle'], T['puzzle']>;
  private vetted?: T['puzzle'];

  constructor(
    private readonly game: PuzzleGame<T>,
    startWorker: () => Worker,
  ) {
    this.worker = new SolverWorker(startWorker, 'prepare');
  }

  /** Null if the worker fails. The player may stop waiting for it, but it goes on. */
  deal(order: T['puzzle']): Promise<T['puzzle'] | null> {
    return this.worker.ask(order);
  }

  /** A puzzle that cannot be vetted in time is taken as it is. */
  async vet(puzzle: T['puzzle']): Promise<T['puzzle']> {
    if (this.vetted && samePuzzle(this.game, this.vetted, puzzle)) return this.vetted;
    const answer$ = from(this.worker.ask(puzzle)).pipe(takeUntil(this.clock.after(VETTING_MS)));
    const answer = await firstValueFrom(this.waits.show$(answer$), { defaultValue: null });
    return (this.vetted = answer ?? puzzle);
  }
}
