import { inject, Injectable } from '@angular/core';
import {
  defer,
  filter,
  finalize,
  firstValueFrom,
  from,
  Observable,
  Subject,
  takeUntil,
  tap,
} from 'rxjs';
import { Clock } from './clock.service';
import { Notices } from './notices.service';
import { PLATFORM_WORDS } from './words';

/** A shorter wait is over before a player wonders about it. */
export const SHOW_AFTER_MS = 1000;

/** Shows that the player is waiting, and lets them leave. Each thing waited on has its own deadline. */
@Injectable({ providedIn: 'root' })
export class Waits {
  private readonly clock = inject(Clock);
  private readonly notices = inject(Notices);
  private readonly left = new Subject<void>();
  private readonly shown = new Set<unknown>();

  readonly left$ = this.left.asObservable();

  /** Gives null if the player stops waiting. */
  show<T>(work: Promise<T>): Promise<T | null> {
    return firstValueFrom(this.show$(from(work)), { defaultValue: null });
  }

  /** The wait is for the first value. If the player stops waiting, it ends with none. */
  show$<T>(work$: Observable<T>): Observable<T> {
    return defer(() => {
      let isOver = false;
      const timer = this.clock.after(SHOW_AFTER_MS).subscribe(() => this.begin(timer));
      const end = () => {
        isOver = true;
        timer.unsubscribe();
        if (this.shown.delete(timer) && this.shown.size === 0) this.notices.dismiss('waiting');
      };
      return work$.pipe(tap(end), takeUntil(this.left.pipe(filter(() => !isOver))), finalize(end));
    });
  }

  private begin(wait: unknown): void {
    if (this.shown.add(wait).size > 1) return;
    this.notices.post({
      topic: 'waiting',
      text: PLATFORM_WORDS.phrase((words) => words.waiting),
      action: {
        label: PLATFORM_WORDS.phrase((words) => words.stopWaiting),
        run: () => this.left.next(),
      },
    });
  }
}
