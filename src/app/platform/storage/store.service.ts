import { inject, Injectable } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { fromEvent, merge } from 'rxjs';
import { Notices } from '../notices.service';
import { Format } from '../../core/format';
import * as words from './words';
import { StoredValue, Trouble } from './stored-value';

/** Hands out the one `StoredValue` for each format, and keeps them in step with other tabs. */
@Injectable({ providedIn: 'root' })
export class Store {
  private readonly notices = inject(Notices);
  private readonly opened = new Map<Format<unknown>, unknown>();
  private saidCannotSave = false;

  constructor() {
    // A page in the back-forward cache misses storage events.
    merge(fromEvent(window, 'storage'), fromEvent(window, 'pageshow'))
      .pipe(takeUntilDestroyed())
      .subscribe(() => this.refresh());
  }

  open<T>(format: Format<T>): StoredValue<T> {
    if (!this.opened.has(format)) {
      this.opened.set(format, new StoredValue(format, (trouble) => this.report(format, trouble)));
    }
    return this.opened.get(format) as StoredValue<T>;
  }

  private refresh(): void {
    for (const format of this.opened.keys()) this.open(format).refresh();
  }

  private report({ key, label }: Format<unknown>, trouble: Trouble): void {
    if (trouble !== 'cannot-save') {
      this.notices.post({ topic: key, text: words[trouble](label) });
    } else if (!this.saidCannotSave) {
      this.saidCannotSave = true;
      this.notices.post({ topic: trouble, text: words.CANNOT_SAVE });
    }
  }
}
