import { inject, Injectable } from '@angular/core';
import { Notices } from './notices.service';
import * as words from './words';

/** Loads code on demand. Where that fails, it tells the player and offers a retry. */
@Injectable({ providedIn: 'root' })
export class Loader {
  private readonly notices = inject(Notices);
  private readonly missing = new Set<unknown>();

  /** Gives null on failure. */
  async load<T>(importCode: () => Promise<T>): Promise<T | null> {
    try {
      const code = await importCode();
      this.reportSuccess(importCode);
      return code;
    } catch {
      this.reportFailure(importCode);
      return null;
    }
  }

  /** The notice goes once all that was missing has come. */
  reportSuccess(part: unknown): void {
    if (this.missing.delete(part) && this.missing.size === 0) this.notices.dismiss('load');
  }

  /** A browser may remember a failed import for the life of the page, so a retry is a reload. */
  reportFailure(part: unknown, url?: string): void {
    this.missing.add(part);
    const run = () => {
      if (url) history.replaceState(null, '', `#${url}`);
      location.reload();
    };
    this.notices.post({
      topic: 'load',
      text: words.LOAD_FAILED,
      action: { label: words.RETRY, run },
    });
  }
}
