import { Injectable } from '@angular/core';
import { SolverWorker } from '../../../engine/solver-worker';
import { Chart } from '../chart';
import type { Odds } from '../solver/odds';
import { Sightings } from '../versus/sightings';

const startWorker = () =>
  new Worker(new URL('./review.worker', import.meta.url), { type: 'module' });

@Injectable({ providedIn: 'root' })
export class OddsWorkers {
  readonly hunt = new SolverWorker<Chart, Odds>(startWorker, 'huntOdds');
  readonly battle = new SolverWorker<Sightings, Odds>(startWorker, 'battleOdds');
}
