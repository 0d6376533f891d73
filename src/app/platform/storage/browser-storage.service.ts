import { Injectable } from '@angular/core';
import { fromEvent, merge, Observable } from 'rxjs';

const PREFIX = 'gridplay.';

/** `localStorage`, without its exceptions. */
@Injectable({ providedIn: 'root' })
export class BrowserStorage {
  /** Another tab may have written. A page in the back-forward cache misses storage events. */
  readonly changed$: Observable<unknown> = merge(
    fromEvent(window, 'storage'),
    fromEvent(window, 'pageshow'),
  );

  read(key: string): string | null {
    try {
      return localStorage.getItem(PREFIX + key);
    } catch {
      return null;
    }
  }

  keys(): string[] {
    try {
      return Object.keys(localStorage).flatMap((key) =>
        key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [],
      );
    } catch {
      return [];
    }
  }

  /** Null removes the key. Gives false where storage is blocked or full. */
  write(key: string, text: string | null): boolean {
    try {
      if (text === null) localStorage.removeItem(PREFIX + key);
      else localStorage.setItem(PREFIX + key, text);
      return true;
    } catch {
      return false;
    }
  }
}
