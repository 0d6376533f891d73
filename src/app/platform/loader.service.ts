import { inject, Injectable } from '@angular/core';
import { Phrase } from '../core/language';
import { Notices } from './notices.service';
import { reloadIfReachable } from './reload';
import { PLATFORM_WORDS } from './words';

/** Loads code on demand. Where that fails, it tells the player and offers a retry. */
@Injectable({ providedIn: 'root' })
export class Loader {
  private readonly notices = inject(Notices);
  private readonly missing = new Set<unknown>();
  private wantedRoute?: string;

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
    if (!this.missing.delete(part) || this.missing.size > 0) return;
    this.wantedRoute = undefined;
    this.notices.dismiss('load');
  }

  /** A browser may remember a failed import for the life of the page, so a retry is a reload. */
  reportFailure(part: unknown, route?: string): void {
    this.missing.add(part);
    // A later failure of something smaller does not forget the page that was wanted.
    this.wantedRoute = route ?? this.wantedRoute;
    this.post(PLATFORM_WORDS.phrase((words) => words.loadFailed));
  }

  private post(text: Phrase): void {
    const run = async () => {
      if (!(await reloadIfReachable(this.wantedRoute)))
        this.post(PLATFORM_WORDS.phrase((words) => words.stillOffline));
    };
    this.notices.post({
      topic: 'load',
      text,
      action: { label: PLATFORM_WORDS.phrase((words) => words.retry), run },
    });
  }
}
