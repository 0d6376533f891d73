import { inject } from '@angular/core';
import {
  BehaviorSubject,
  combineLatest,
  distinctUntilChanged,
  from,
  map,
  Observable,
  of,
  startWith,
  switchMap,
  tap,
} from 'rxjs';
import { Announcer } from '../../platform/announcer.service';
import { Square } from '../../core/grid';
import { SavedState } from '../../engine/slots';
import { SolverWorker } from '../../engine/solver-worker';
import { SettingsService } from '../../preferences/settings.service';
import { afterPaint } from '../../platform/after-paint';
import * as words from './words';
import { isSolved, Position } from './rules';
import { carryOver, State } from './state';
import { Pointers } from './view';

/** Par, hints and the solution. It drops any answer whose position has since changed. */
export class Coach {
  private readonly announcer = inject(Announcer);
  private readonly settings = inject(SettingsService);
  private readonly solver = new SolverWorker<Position, Square[] | null>(
    () => new Worker(new URL('./solver.worker', import.meta.url), { type: 'module' }),
  );
  private readonly hint$ = new BehaviorSubject<{ position: Position; square: Square } | null>(null);
  private readonly shown$ = new BehaviorSubject(false);
  private lastSolution: readonly Square[] = [];

  readonly solutionShown$ = this.shown$.asObservable();
  readonly par$: Observable<number | null>;

  constructor(private readonly state: SavedState<State>) {
    state.unrevealed$.subscribe(() => this.shown$.next(false));
    this.par$ = state.value$.pipe(
      map(({ start }) => start),
      distinctUntilChanged(),
      switchMap((start) => from(afterPaint().then(() => this.parOf(start))).pipe(startWith(null))),
    );
  }

  async parOf(start: Position): Promise<number | null> {
    return (await this.solver.ask(start))?.length ?? null;
  }

  pointersFor(state: State): Observable<Pointers> {
    const solution$ = this.shown$.pipe(
      switchMap((shown) => (shown ? this.solutionFor(state) : of([]))),
    );
    return combineLatest([this.hint$, solution$]).pipe(
      map(([hint, solution]) => ({
        hint: hint?.position === state.position ? hint.square : undefined,
        solution,
      })),
    );
  }

  async hint(): Promise<Square | null> {
    const solution = await this.solveCurrent();
    if (!solution) return null;
    const { position } = this.state.value;
    const [square] = solution;
    if (this.hint$.value?.position !== position) {
      this.hint$.next({ position, square });
      this.state.countHint();
    }
    this.announcer.say(words.hint(position.size, square, solution.length, this.settings.current));
    return square;
  }

  async toggleSolution(): Promise<void> {
    if (this.shown$.value) {
      this.shown$.next(false);
      return this.announcer.say(words.SOLUTION_HIDDEN);
    }
    const solution = await this.solveCurrent();
    if (!solution) return;
    this.lastSolution = solution;
    this.shown$.next(true);
    this.state.markRevealed();
    this.announcer.say(words.solutionShown(solution.length));
  }

  private async solveCurrent(): Promise<Square[] | null> {
    const { position } = this.state.value;
    if (isSolved(position)) {
      this.announcer.say(words.alreadyWon(this.state.value));
      return null;
    }
    const solution = await this.solver.ask(position);
    return position === this.state.value.position ? solution : null;
  }

  /** The marks follow a move at once, and change again only if the solver finds a shorter way. */
  private solutionFor(state: State): Observable<readonly Square[]> {
    const carried = carryOver(this.lastSolution, state);
    return from(this.solver.ask(state.position)).pipe(
      map((shortest) => (shortest && shortest.length !== carried?.length ? shortest : carried)),
      startWith(carried),
      map((solution) => solution ?? []),
      tap((solution) => (this.lastSolution = solution)),
    );
  }
}
