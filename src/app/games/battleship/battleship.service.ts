import { Injectable } from '@angular/core';
import { Square } from '../../board/geometry';
import { CommandSet, Hands } from '../../commands/command';
import { playCommands } from '../../commands/play-commands';
import { PuzzleService } from '../../contracts/game-service';
import { Dealer, Puzzles } from '../../engine/dealer';
import { Engine } from '../../engine/engine';
import { PuzzleSlots } from '../../engine/puzzle-slots';
import { BATTLESHIP } from './game';

const startWorker = () =>
  new Worker(new URL('./solver.worker', import.meta.url), { type: 'module' });

@Injectable({ providedIn: 'root' })
export class BattleshipService implements PuzzleService {
  private readonly slots = new PuzzleSlots(BATTLESHIP);
  private readonly engine = new Engine(BATTLESHIP, this.slots.free, startWorker);
  private readonly usual = playCommands(this.engine);

  readonly board$ = this.engine.board$;
  readonly report = this.engine.report;
  readonly reviewable = {
    progress: this.engine.progress,
    load: () => import('./review/hunt-reviewer.service'),
  };
  readonly puzzles: Puzzles = new Dealer(BATTLESHIP, this.slots, this.engine, startWorker);

  leave(): void {
    this.engine.leave();
  }

  play(square: Square): void {
    this.engine.input({ square });
  }

  commands(hands: Hands): CommandSet {
    const { hint, reveal, newGame, noUndo } = this.usual(hands);
    return { everyday: [hint, ...reveal, newGame, noUndo] };
  }
}
