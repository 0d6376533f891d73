import { REVIEW_JOBS as SHOT_REVIEW } from './battleship/review/jobs';
import { SOLVER as BATTLESHIP } from './battleship/solver/solver';
import { SOLVER as VERSUS } from './battleship/versus/solver';
import { SOLVER as SONAR } from './sonar/advice';
import { PREPARER } from './sonar/preparer';
import { REVIEW_JOBS as PRESS_REVIEW } from './turn-red/review/analysis';
import { SOLVER as TURN_RED } from './turn-red/solver/solver';

type Task = Record<string, object>;

const REVIEWS: Partial<Record<string, (subject: never) => unknown>> = {
  ...PRESS_REVIEW,
  ...SHOT_REVIEW,
};

function answer(task: Task): unknown {
  const [[job, subject]] = Object.entries(structuredClone(task));
  if (REVIEWS[job]) return REVIEWS[job](subject as never);
  if (job === 'prepare' || 'puzzle' in subject) return { ...SONAR, ...PREPARER }[job](subject);
  const solver = 'steps' in subject ? TURN_RED : 'seen' in subject ? VERSUS : BATTLESHIP;
  return solver[job](subject as never);
}

/** Runs the games' real solvers in place of their workers. */
export class FakeWorkers {
  private held: (() => void)[] | null = null;
  /** The tasks that crash a worker. */
  fails: (task: Task) => boolean = () => false;

  readonly start = (): Worker => {
    let isRunning = true;
    const run = (task: Task) => {
      if (!isRunning) return;
      try {
        if (this.fails(task)) throw new Error('The worker crashed.');
        worker.onmessage?.(new MessageEvent('message', { data: answer(task) }));
      } catch {
        worker.onerror?.(new ErrorEvent('error'));
      }
    };
    const worker = {
      postMessage: (task: Task) => {
        if (this.held) this.held.push(() => run(task));
        else queueMicrotask(() => run(task));
      },
      terminate: () => void (isRunning = false),
    } as Worker;
    return worker;
  };

  hold(): void {
    this.held = [];
  }

  release(): void {
    for (const run of this.held ?? []) queueMicrotask(run);
    this.held = null;
  }

  fail(): void {
    this.fails = () => true;
  }

  recover(): void {
    this.fails = () => false;
  }
}
