import { BehaviorSubject, distinctUntilChanged, filter, map, Observable, take } from 'rxjs';
import { Clock } from './clock.service';

const DAY_MS = 86_400_000;

/** It stands at noon on Friday, December 25, 2026, until a spec moves it. */
export class FakeClock extends Clock {
  private readonly time = new BehaviorSubject(new Date(2026, 11, 25, 12).getTime());

  override readonly today$ = this.time.pipe(
    map(() => this.today()),
    distinctUntilChanged(),
  );

  override now(): number {
    return this.time.value;
  }

  override stamp(): number {
    return this.now();
  }

  override after(milliseconds: number): Observable<unknown> {
    const due = this.now() + milliseconds;
    return this.time.pipe(
      filter((now) => now >= due),
      take(1),
    );
  }

  override afterPaint(): Promise<void> {
    return Promise.resolve();
  }

  advance(milliseconds: number): void {
    this.time.next(this.now() + milliseconds);
  }

  advanceDays(days: number): void {
    this.advance(days * DAY_MS);
  }

  /** The same time, with none of the timers: those end with their page. */
  copy(): FakeClock {
    const clock = new FakeClock();
    clock.time.next(this.now());
    return clock;
  }
}
