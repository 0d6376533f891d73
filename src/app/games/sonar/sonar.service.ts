import { inject, Injectable, Injector } from '@angular/core';
import { Extent } from '../../board/extent';
import { Square } from '../../board/geometry';
import { Command, CommandSet, Hands } from '../../commands/command';
import { playCommands } from '../../commands/play-commands';
import { PuzzleService } from '../../contracts/game-service';
import { Dealer, Puzzles } from '../../engine/dealer';
import { Engine } from '../../engine/engine';
import { PuzzleSlots } from '../../engine/puzzle-slots';
import { Slot } from '../../engine/slot';
import { injectWords } from '../../platform/language.service';
import { Loader } from '../../platform/loader.service';
import { SONAR } from './game';
import { Sonar } from './types';
import { SONAR_WORDS } from './words';

const TICK = 'M4 13l5 5L20 7';

const startSolver = () =>
  new Worker(new URL('./solver.worker', import.meta.url), { type: 'module' });
// A script of its own, since a first visit waits for it.
const startPreparer = () =>
  new Worker(new URL('./preparer.worker', import.meta.url), { type: 'module' });
const loadChecker = () => import('./check/checker.service');

@Injectable({ providedIn: 'root' })
export class SonarService implements PuzzleService {
  private readonly words = injectWords(SONAR_WORDS);
  private readonly injector = inject(Injector);
  private readonly loader = inject(Loader);
  private readonly slots = new PuzzleSlots(SONAR);
  private readonly engine = new Engine(SONAR, this.slots.free, startSolver);
  private readonly usual = playCommands(this.engine);

  readonly board$ = this.engine.board$;
  readonly report = this.engine.report;
  readonly puzzles: Puzzles = new Dealer(SONAR, this.slots, this.engine, startPreparer);

  /** Puts a lesson on screen. */
  enter(slot: Slot<Sonar>): void {
    this.engine.enter(slot);
  }

  leave(): void {
    this.engine.leave();
  }

  play(square: Square, extent?: Extent): void {
    this.engine.input({ square, extent });
  }

  commands(hands: Hands): CommandSet {
    const { history, hint, newGame } = this.usual(hands);
    const { verbs, fillColumn, check } = this.words();
    const aimed = (verb: Sonar['verb'], ...keys: string[]): Command => {
      const { names, ...words } = verbs[verb];
      const run = (square: Square, extent?: Extent) => this.engine.input({ square, verb, extent });
      return { ...words, keys, verb: { names, run }, run: () => run(hands.cursor()) };
    };
    return {
      everyday: [
        ...history(),
        hint,
        {
          ...check,
          icon: TICK,
          keys: ['K'],
          unavailable: hint.unavailable,
          run: () => this.check(),
        },
        newGame,
      ],
      more: [
        aimed('water', '0'),
        aimed('ship', '1'),
        aimed('unknown', 'Delete', 'Backspace'),
        aimed('fill', 'F'),
        { ...fillColumn, keys: ['Shift+F'], run: () => this.play(hands.cursor(), 'column') },
      ],
    };
  }

  private async check(): Promise<void> {
    const { engine } = this;
    if (!(await engine.ready()) || engine.refuseIfOver()) return;
    const code = await engine.inTime(this.loader.fetch(loadChecker));
    if (code) await this.injector.get(code.Checker).check(engine);
  }
}
