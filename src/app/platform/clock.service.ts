import { Injectable } from '@angular/core';
import { distinctUntilChanged, interval, map, Observable, startWith, timer } from 'rxjs';
import { calendarDate } from '../core/calendar';

/** The app's one source of time, so that a spec can hold it still. */
@Injectable({ providedIn: 'root' })
export class Clock {
  /** It polls: a timer set for midnight misses when the device sleeps or changes time zone. */
  readonly today$: Observable<string> = interval(1000).pipe(
    startWith(0),
    map(() => this.today()),
    distinctUntilChanged(),
  );

  now(): number {
    return Date.now();
  }

  /** When an event happened, or the present on the same scale. Setting the date does not move it. */
  stamp(event?: Event): number {
    return event?.timeStamp ?? performance.now();
  }

  today(): string {
    return calendarDate(new Date(this.now()));
  }

  after(milliseconds: number): Observable<unknown> {
    return timer(milliseconds);
  }

  /** Waits until what is being rendered now is on screen, so that a download cannot delay it. */
  afterPaint(): Promise<void> {
    return new Promise((resolve) =>
      requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(resolve))),
    );
  }
}
