import { inject } from '@angular/core';
import {
  concatMap,
  distinctUntilChanged,
  EMPTY,
  filter,
  from,
  map,
  Observable,
  startWith,
  Subject,
  switchMap,
  take,
  tap,
} from 'rxjs';
import { Clock } from '../platform/clock.service';
import { Notices } from '../platform/notices.service';
import { Game, Types } from './game';
import { Progress } from './progress';
import { Seat } from './seat';
import { SolverWorker } from './solver-worker';
import { ENGINE_WORDS } from './words';

interface Answer<T extends Types> {
  readonly known: T['known'];
  readonly advice: T['advice'];
}

/** Gets advice and par from a game's solver. */
export class Advisor<T extends Types> {
  private readonly clock = inject(Clock);
  private readonly notices = inject(Notices);
  private readonly adviser: SolverWorker<T['known'], T['advice']>;
  /** A worker of its own: par can take a whole replayed game, which must not hold up a hint. */
  private readonly referee: SolverWorker<T['puzzle'], number>;
  private readonly pars = new WeakMap<object, number>();
  private readonly recovered$ = new Subject<void>();
  private isWorking = true;
  private shown?: Answer<T>;
  private asked?: Answer<T>;

  /** Emits when `shownAdvice` may have changed. */
  readonly adviceFound$: Observable<unknown>;
  /** Emits when the par of the puzzle on screen has been found. */
  readonly parFound$: Observable<number>;

  constructor(
    private readonly game: Game<T>,
    private readonly seat: Seat<T>,
    startWorker: () => Worker,
  ) {
    const report = (isWorking: boolean) => this.report(isWorking);
    this.adviser = new SolverWorker(startWorker, 'advise', report);
    this.referee = new SolverWorker(startWorker, 'par', report);
    this.adviceFound$ = seat.onScreen$.pipe(
      // A hint changes neither, and must leave the marks as they are.
      distinctUntilChanged((a, b) => a?.known === b?.known && a?.showing === b?.showing),
      switchMap((progress) =>
        progress?.showing && !progress.outcome ? this.follow(progress) : EMPTY,
      ),
    );
    this.parFound$ = seat.onScreen$.pipe(
      map((progress) => (progress && this.needsPar(progress) ? progress.puzzle : undefined)),
      distinctUntilChanged(),
      switchMap((puzzle) =>
        puzzle ? from(this.clock.afterPaint()).pipe(switchMap(() => this.par$(puzzle))) : EMPTY,
      ),
    );
  }

  knownPar(puzzle: T['puzzle']): number | null {
    return this.pars.get(puzzle) ?? null;
  }

  /** Emits once. If the solver has failed, that is after it recovers. */
  par$(puzzle: T['puzzle']): Observable<number> {
    return this.persistently(() => this.referee.ask(puzzle)).pipe(
      tap((par) => this.pars.set(puzzle, par)),
    );
  }

  /** Starting the worker is most of a first hint's wait, so it is done ahead. */
  async warmUp(): Promise<void> {
    await this.clock.afterPaint();
    const { known, outcome, isStandIn } = this.seat.progress;
    if (!outcome && !isStandIn) void this.adviser.ask(known);
  }

  /** Advice for what is on screen. Null if the solver fails. */
  async advise(): Promise<T['advice'] | null> {
    const { known } = this.seat.progress;
    // The player has asked, so another failure is worth telling.
    const wasFailing = !this.isWorking;
    const advice = await this.adviser.ask(known);
    if (advice === null && wasFailing) this.postFailure();
    // An answer from before the failure wakes no worker, and so would never end it.
    if (advice && wasFailing) this.report(true);
    if (advice) this.asked = { known, advice };
    return advice ? (this.shownAdvice(this.seat.progress) ?? advice) : null;
  }

  /** The advice to draw, while the player has it showing. */
  shownAdvice({ known, showing }: Progress<T>): T['advice'] | null {
    return showing && this.shown?.known === known ? this.shown.advice : null;
  }

  /** The advice behind the hint that is on the board. */
  grounds({ known, hint }: Progress<T>): T['advice'] | null {
    return hint !== null && this.asked?.known === known ? this.asked.advice : null;
  }

  /** One that only the win speaks of is asked from the first move on, to be ready by the last. */
  private needsPar({ played }: Progress<T>): boolean {
    const { par } = this.game;
    return par === 'exact' || (par === 'rough' && played > 0);
  }

  private follow({ known, step }: Progress<T>): Observable<unknown> {
    const last = this.shown;
    const carry = (fresh: T['advice'] | null) =>
      (step && last?.known === step.from && this.game.carryOver?.(last.advice, step, fresh)) ||
      fresh;
    return this.persistently(() => this.adviser.ask(known)).pipe(
      startWith(null),
      map(carry),
      tap((advice) => advice && (this.shown = { known, advice })),
    );
  }

  private persistently<Found>(ask: () => Promise<Found | null>): Observable<Found> {
    return this.recovered$.pipe(
      startWith(undefined),
      concatMap(ask),
      filter((answer): answer is Found => answer !== null),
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
