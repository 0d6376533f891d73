import { Injectable } from '@angular/core';
import { Engine } from '../../engine/engine';
import { GameService } from '../../table/game-definition';
import { TURN_RED } from './game';

@Injectable({ providedIn: 'root' })
export class TurnRedService implements GameService {
  readonly engine = new Engine(
    TURN_RED,
    () => new Worker(new URL('./solver.worker', import.meta.url), { type: 'module' }),
  );
  readonly board$ = this.engine.board$;
}
