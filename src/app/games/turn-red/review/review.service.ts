import { Injectable } from '@angular/core';
import { Review, Reviewer } from '../../../contracts/review';
import { movesOnBoard, Progress } from '../../../engine/progress';
import { SolverWorker } from '../../../engine/solver-worker';
import { Position } from '../rules';
import { TurnRed } from '../types';
import type { Analysis, Win } from './analysis';
import { reviewOf } from './review';

const startWorker = () =>
  new Worker(new URL('./review.worker', import.meta.url), { type: 'module' });

@Injectable({ providedIn: 'root' })
export default class TurnRedReviewer implements Reviewer<TurnRed> {
  private readonly analyst = new SolverWorker<Win, Analysis>(startWorker, 'analyze');
  private readonly counter = new SolverWorker<Position, number>(startWorker, 'movesLeft');

  async review(finished: Progress<TurnRed>): Promise<Review<TurnRed> | null> {
    const win = { start: finished.puzzle, presses: movesOnBoard(finished) };
    const analysis = await this.analyst.ask(win);
    return analysis && reviewOf(win, analysis, (position) => this.counter.ask(position));
  }
}
