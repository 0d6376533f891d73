import { inject } from '@angular/core';
import {
  BehaviorSubject,
  combineLatest,
  from,
  map,
  Observable,
  of,
  startWith,
  switchMap,
} from 'rxjs';
import { Announcer } from '../../platform/announcer.service';
import { Square } from '../../core/grid';
import { SavedState } from '../../engine/slots';
import { SolverWorker } from '../../engine/solver-worker';
import { SettingsService } from '../../preferences/settings.service';
import { afterPaint } from '../../platform/after-paint';
import { Chart } from './chart';
import * as words from './words';
import { Puzzle } from './rules';
import type { Advice } from './solver/coach';
import { isWon, State } from './state';
import { Pointers } from './view';

const startWorker = () =>
  new Worker(new URL('./solver.worker', import.meta.url), { type: 'module' });

/** Hints and odds. It drops any answer whose chart has since changed. */
export class Coach {
  private readonly announcer = inject(Announcer);
  private readonly settings = inject(SettingsService);
  private readonly adviser = new SolverWorker<Chart, Advice>(startWorker);
  /** A worker of its own: a whole replayed game must not hold up a hint, and it knows the layout. */
  private readonly referee = new SolverWorker<Puzzle, number>(startWorker);
  private readonly hint$ = new BehaviorSubject<{ chart: Chart; square: Square } | null>(null);
  private readonly shown$ = new BehaviorSubject(false);

  readonly oddsShown$ = this.shown$.asObservable();

  constructor(private readonly state: SavedState<State>) {
    state.unrevealed$.subscribe(() => this.shown$.next(false));
    // Starting the worker is most of a first hint's wait, so it is done ahead.
    void afterPaint().then(() => this.adviser.ask(state.value.chart));
  }

  clicksWithHints(puzzle: Puzzle): Promise<number | null> {
    return this.referee.ask(puzzle);
  }

  pointersFor(state: State): Observable<Pointers> {
    const odds$ = this.shown$.pipe(
      switchMap((shown) =>
        shown && !isWon(state)
          ? from(this.adviser.ask(state.chart)).pipe(startWith(null))
          : of(null),
      ),
    );
    return combineLatest([this.hint$, odds$]).pipe(
      map(([hint, odds]) => ({
        hint: hint?.chart === state.chart ? hint.square : undefined,
        odds,
      })),
    );
  }

  async hint(): Promise<Square | null> {
    const advice = await this.adviseNow();
    if (!advice) return null;
    const { chart } = this.state.value;
    if (this.hint$.value?.chart !== chart) {
      this.hint$.next({ chart, square: advice.square });
      this.state.countHint();
    }
    this.announcer.say(words.hint(chart, advice, this.settings.current));
    return advice.square;
  }

  async toggleOdds(): Promise<void> {
    if (this.shown$.value) {
      this.shown$.next(false);
      return this.announcer.say(words.ODDS_HIDDEN);
    }
    const advice = await this.adviseNow();
    if (!advice) return;
    this.shown$.next(true);
    this.state.markRevealed();
    this.announcer.say(words.oddsShown(advice));
  }

  private async adviseNow(): Promise<Advice | null> {
    const state = this.state.value;
    if (isWon(state)) {
      this.announcer.say(words.alreadyWon(state));
      return null;
    }
    const advice = await this.adviser.ask(state.chart);
    return state.chart === this.state.value.chart ? advice : null;
  }
}
