import { inject } from '@angular/core';
import { Notices } from '../platform/notices.service';
import { HINTS_FAILED } from '../table/words';

/** Far beyond any real answer, even on a slow phone: only a stuck worker gets here. */
const GIVE_UP_MS = 30_000;
const WIN_WAIT_MS = 1000;

/** A win waits a moment for the figure that it is compared with, then goes without. */
export const orNullSoon = <T>(answer: Promise<T | null>): Promise<T | null> =>
  Promise.race([answer, new Promise<null>((resolve) => setTimeout(resolve, WIN_WAIT_MS, null))]);

/** Asks a Web Worker that answers each message with one message, in order. */
export class SolverWorker<Question extends object, Answer> {
  private readonly notices = inject(Notices);
  private readonly waiting: ((answer: Answer | null) => void)[] = [];
  private answers = new WeakMap<Question, Promise<Answer | null>>();
  private worker?: Worker;

  /** `start` runs at the first question, and again after a failure. */
  constructor(private readonly start: () => Worker) {}

  /** Gives null, and tells the player, if the worker fails. The same object is only sent once. */
  ask(question: Question): Promise<Answer | null> {
    // Taken first: a failure replaces the map, and must not be remembered in the new one.
    const { answers } = this;
    const answer = answers.get(question) ?? this.send(question);
    answers.set(question, answer);
    return answer;
  }

  private send(question: Question): Promise<Answer | null> {
    return new Promise((resolve) => {
      const timer = setTimeout(() => this.fail(), GIVE_UP_MS);
      this.waiting.push((answer) => {
        clearTimeout(timer);
        resolve(answer);
      });
      try {
        (this.worker ??= this.connect()).postMessage(question);
      } catch {
        this.fail();
      }
    });
  }

  private connect(): Worker {
    const worker = this.start();
    worker.onmessage = ({ data }: MessageEvent<Answer>) => this.waiting.shift()?.(data);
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
    this.notices.post({ topic: 'solver', text: HINTS_FAILED });
  }
}
