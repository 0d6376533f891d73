import { inject, Injectable } from '@angular/core';
import { Review, Reviewer } from '../../../contracts/review';
import { movesOnBoard, Progress } from '../../../engine/progress';
import { Battleship } from '../types';
import { reviewOfHunt } from './hunt';
import { OddsWorkers } from './odds-workers.service';

@Injectable({ providedIn: 'root' })
export default class HuntReviewer implements Reviewer<Battleship> {
  private readonly worker = inject(OddsWorkers).hunt;

  async review(finished: Progress<Battleship>): Promise<Review<Battleship>> {
    return reviewOfHunt(finished.puzzle, movesOnBoard(finished), (chart) => this.worker.ask(chart));
  }
}
