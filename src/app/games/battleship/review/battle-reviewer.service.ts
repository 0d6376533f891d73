import { inject, Injectable } from '@angular/core';
import { Review, Reviewer } from '../../../contracts/review';
import { Progress } from '../../../engine/progress';
import { Versus } from '../versus/types';
import { reviewOfBattle } from './battle';
import { OddsWorkers } from './odds-workers.service';

@Injectable({ providedIn: 'root' })
export default class BattleReviewer implements Reviewer<Versus> {
  private readonly worker = inject(OddsWorkers).battle;

  async review(finished: Progress<Versus>): Promise<Review<Versus>> {
    return reviewOfBattle(finished.state, (seen) => this.worker.ask(seen));
  }
}
