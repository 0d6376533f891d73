import { inject } from '@angular/core';
import {
  concatMap,
  distinctUntilChanged,
  EMPTY,
  filter,
  firstValueFrom,
  from,
  map,
  Observable,
  startWith,
  Subject,
  switchMap,
  take,
  takeUntil,
  tap,
} from 'rxjs';
import { Clock } from '../platform/clock.service';
import { Notices } from '../platform/notices.service';
import { Progress } from './progress';
import { Seat } from './seat';
import { SolverWorker } from './solver-worker';
import { ENGINE_WORDS } from './words';

/** Gets advice and par from a game's solver. It drops any answer whose position has since changed. */
export class Advisor {
  private readonly clock = inject(Clock);
  private readonly notices = inject(Notices);
  private readonly adviser: SolverWorker<object>;
  /** A worker of its own: par can take a whole replayed game, which must not hold up a hint. */
  private readonly referee: SolverWorker<number>;
  private readonly pars = new WeakMap<object, number>();
  private readonly recovered$ = new Subject<void>();
  private isWorking = true;
  private shown?: { readonly state: object; readonly advice: object };

  /** Emits when `shownAdvice` may have changed. */
  readonly adviceFound$: Observable<unknown>;
  /** Emits when the par of the puzzle on screen has been found. */
  readonly parFound$: Observable<number>;

  constructor(
    private readonly seat: Seat,
    startWorker: () => Worker,
  ) {
    const report = (isWorking: boolean) => this.report(isWorking);
    this.adviser = new SolverWorker(startWorker, (advise) => ({ advise }), report);
    this.referee = new SolverWorker(startWorker, (par) => ({ par }), report);
    this.adviceFound$ = seat.progress$.pipe(
      // A hint changes neither, and must leave the marks as they are.
      distinctUntilChanged((a, b) => a.state === b.state && a.showing === b.showing),
      switchMap((progress) => this.follow(progress)),
    );
    this.parFound$ = seat.onScreen$.pipe(
      map((progress) => (progress && this.needsPar(progress) ? progress.puzzle : undefined)),
      distinctUntilChanged(),
      switchMap((puzzle) =>
        puzzle ? from(this.clock.afterPaint()).pipe(switchMap(() => this.par$(puzzle))) : EMPTY,
      ),
    );
  }

  knownPar(puzzle: object): number | null {
    return this.pars.get(puzzle) ?? null;
  }

  /** Emits once. If the solver has failed, that is after it recovers. */
  par$(puzzle: object): Observable<number> {
    return this.persistently(() => this.referee.ask(puzzle)).pipe(
      tap((par) => this.pars.set(puzzle, par)),
    );
  }

  /** Starting the worker is most of a first hint's wait, so it is done ahead. */
  async warmUp(): Promise<void> {
    await this.clock.afterPaint();
    const { state } = this.seat.progress;
    if (!this.seat.game.isOver(state)) void this.adviser.ask(state);
  }

  /** Advice for what is on screen. Null if the solver fails, or the game moves on meanwhile. */
  async advise(): Promise<object | null> {
    const { state } = this.seat.progress;
    // The player has asked, so another failure is worth telling.
    const wasFailing = !this.isWorking;
    const advice = await firstValueFrom(
      from(this.adviser.ask(state)).pipe(takeUntil(this.seat.movedOn$)),
      { defaultValue: undefined },
    );
    if (advice === null && wasFailing) this.postFailure();
    // An answer from before the failure wakes no worker, and so would never end it.
    if (advice && wasFailing) this.report(true);
    return advice ? (this.shownAdvice(this.seat.progress) ?? advice) : null;
  }

  /** The advice to draw, while the player has it showing. */
  shownAdvice({ state, showing }: Progress): object | null {
    return showing && this.shown?.state === state ? this.shown.advice : null;
  }

  /** One that only the win speaks of is asked from the first move on, to be ready by the last. */
  private needsPar({ played }: Progress): boolean {
    const { par } = this.seat.game;
    return par === 'exact' || (par === 'rough' && played > 0);
  }

  private follow({ state, step, showing }: Progress): Observable<object | null> {
    if (!showing || this.seat.game.isOver(state)) return EMPTY;
    const last = this.shown;
    const carry = (fresh: object | null): object | null => {
      if (!step || last?.state !== step.from) return fresh;
      return this.seat.game.carryOver?.(last.advice, { ...step, to: state }, fresh) ?? fresh;
    };
    return this.persistently(() => this.adviser.ask(state)).pipe(
      startWith(null),
      map(carry),
      tap((advice) => advice && (this.shown = { state, advice })),
    );
  }

  private persistently<T>(ask: () => Promise<T | null>): Observable<T> {
    return this.recovered$.pipe(
      startWith(undefined),
      concatMap(ask),
      filter((answer): answer is T => answer !== null),
      take(1),
    );
  }

  private report(isWorking: boolean): void {
    if (isWorking) this.notices.dismiss('solver');
    if (isWorking === this.isWorking) return;
    this.isWorking = isWorking;
    if (isWorking) this.recovered$.next();
    else this.postFailure();
  }

  private postFailure(): void {
    this.notices.post({
      topic: 'solver',
      text: ENGINE_WORDS.phrase((words) => words.solverFailed),
    });
  }
}
