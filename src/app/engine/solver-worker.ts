import { inject, InjectionToken } from '@angular/core';
import { Clock } from '../platform/clock.service';

/** Far beyond any real answer, even on a slow phone: only a stuck worker gets here. */
const GIVE_UP_MS = 30_000;

/** Runs a game's `start`. A spec puts a fake worker in its place. */
export const START_WORKER = new InjectionToken<(start: () => Worker) => Worker>('start a worker', {
  factory: () => (start) => start(),
});

/** Asks a Web Worker that answers each message with one message, in order. */
export class SolverWorker<Subject extends object, Answer> {
  private readonly clock = inject(Clock);
  private readonly startWorker = inject(START_WORKER);
  private readonly waiting: ((answer: Answer | null) => void)[] = [];
  private answers = new WeakMap<object, Promise<Answer | null>>();
  private worker?: Worker;

  /** `start` runs at the first question, and again after a failure. */
  constructor(
    private readonly start: () => Worker,
    private readonly job: string,
    private readonly report?: (isWorking: boolean) => void,
  ) {}

  /** Gives null if the worker fails. The same object is only sent once. */
  ask(subject: Subject): Promise<Answer | null> {
    // Taken first: a failure replaces the map, and must not be remembered in the new one.
    const { answers } = this;
    const answer = answers.get(subject) ?? this.send({ [this.job]: subject });
    answers.set(subject, answer);
    return answer;
  }

  private send(task: object): Promise<Answer | null> {
    return new Promise((resolve) => {
      const deadline = this.clock.after(GIVE_UP_MS).subscribe(() => this.fail());
      this.waiting.push((answer) => {
        deadline.unsubscribe();
        resolve(answer);
      });
      try {
        (this.worker ??= this.connect()).postMessage(task);
      } catch {
        this.fail();
      }
    });
  }

  private connect(): Worker {
    const worker = this.startWorker(this.start);
    worker.onmessage = ({ data }: MessageEvent<Answer>) => {
      this.waiting.shift()?.(data);
      this.report?.(true);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      this.fail();
    };
    return worker;
  }

  private fail(): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.answers = new WeakMap();
    for (const settle of this.waiting.splice(0)) settle(null);
    this.report?.(false);
  }
}
