import { inject } from '@angular/core';
import {
  combineLatest,
  defaultIfEmpty,
  exhaustMap,
  from,
  filter,
  finalize,
  map,
  merge,
  Observable,
  of,
  startWith,
  Subject,
  take,
  tap,
} from 'rxjs';
import { Square } from '../../../board/geometry';
import { SolverWorker } from '../../../engine/solver-worker';
import { Clock } from '../../../platform/clock.service';
import { focusMain } from '../../../platform/main-focus';
import { Notices } from '../../../platform/notices.service';
import { Waits } from '../../../platform/waits.service';
import { PLATFORM_WORDS } from '../../../platform/words';
import { BattleMove } from './battle';
import type { Order } from './opponent/opponent';
import { VERSUS_WORDS } from './words';

/** Time for the eye to see its own shot land. A player who presses on does not wait for it. */
export const BEAT_MS = 400;

/** A source of moves, and no more: it knows no engine, and is told only what its side has seen. */
export class Computer {
  private readonly notices = inject(Notices);
  private readonly clock = inject(Clock);
  private readonly waits = inject(Waits);
  private readonly worker: SolverWorker<Order, readonly Square[]>;
  private readonly urged = new Subject<void>();

  /** The worker has given no answer, and the move waits for a retry. */
  hasFailed = false;

  constructor(
    startWorker: () => Worker,
    private readonly onFailure: () => void,
  ) {
    this.worker = new SolverWorker(startWorker, 'reply');
  }

  move$(order: Order, isHurried: boolean): Observable<BattleMove> {
    const shot$ = this.urged.pipe(
      startWith(undefined),
      exhaustMap(() => this.waits.show$(from(this.worker.ask(order))).pipe(defaultIfEmpty(null))),
      tap((squares) => squares === null && this.fail()),
      filter((squares) => squares !== null),
    );
    return this.afterBeat$(shot$, isHurried).pipe(
      finalize(() => {
        this.hasFailed = false;
        this.notices.dismiss('enemy');
      }),
    );
  }

  /** A friend's recorded shot keeps the same pace. */
  replay$(square: Square, isHurried: boolean): Observable<BattleMove> {
    return this.afterBeat$(from(Promise.resolve([square])), isHurried);
  }

  /** Cuts the beat short, or tries again after a failure. */
  urge(): void {
    this.urged.next();
  }

  private afterBeat$(shot$: Observable<readonly Square[]>, isHurried: boolean) {
    const beat$ = isHurried ? of(null) : merge(this.clock.after(BEAT_MS), this.urged);
    return combineLatest([shot$, beat$]).pipe(
      take(1),
      map(([squares]): BattleMove => ({ kind: 'fire', squares })),
    );
  }

  private fail(): void {
    this.hasFailed = true;
    this.onFailure();
    const run = () => {
      focusMain();
      this.urge();
    };
    this.notices.post({
      topic: 'enemy',
      text: VERSUS_WORDS.phrase((words) => words.enemyFailed),
      action: { label: PLATFORM_WORDS.phrase((words) => words.retry), run },
    });
  }
}
