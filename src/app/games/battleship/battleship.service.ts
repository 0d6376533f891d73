import { Injectable } from '@angular/core';
import { Engine } from '../../engine/engine';
import { GameService } from '../../table/game-definition';
import { BATTLESHIP } from './game';

@Injectable({ providedIn: 'root' })
export class BattleshipService implements GameService {
  readonly engine = new Engine(
    BATTLESHIP,
    () => new Worker(new URL('./solver.worker', import.meta.url), { type: 'module' }),
  );
  readonly board$ = this.engine.board$;
}
