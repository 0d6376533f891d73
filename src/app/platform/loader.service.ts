import { inject, Injectable } from '@angular/core';
import { firstValueFrom, from, takeUntil } from 'rxjs';
import { Phrase } from '../core/language';
import { Clock } from './clock.service';
import { Notices } from './notices.service';
import { reloadIfReachable } from './reload';
import { Waits } from './waits.service';
import { PLATFORM_WORDS } from './words';

export const LOAD_PATIENCE_MS = 20_000;

/** Loads code on demand. Where that fails, it tells the player and offers a retry. */
@Injectable({ providedIn: 'root' })
export class Loader {
  private readonly notices = inject(Notices);
  private readonly waits = inject(Waits);
  private readonly clock = inject(Clock);
  private readonly missing = new Set<unknown>();
  private wantedRoute?: string;

  /** For code that the player is waiting for. Gives null on failure, or if they stop waiting. */
  load<T>(importCode: () => Promise<T>): Promise<T | null> {
    return this.waits.show(this.fetch(importCode));
  }

  /** It shows no wait. A browser may remember a failed import, so a retry is a reload: at `route`, if given. */
  async fetch<T>(importCode: () => Promise<T>, route?: string): Promise<T | null> {
    try {
      const deadline$ = this.clock.after(LOAD_PATIENCE_MS);
      const code = await firstValueFrom(from(importCode()).pipe(takeUntil(deadline$)));
      // The notice goes once all that was missing has come.
      if (this.missing.delete(importCode) && this.missing.size === 0) {
        this.wantedRoute = undefined;
        this.notices.dismiss('load');
      }
      return code;
    } catch {
      this.missing.add(importCode);
      // A later failure of something smaller does not forget the page that was wanted.
      this.wantedRoute = route ?? this.wantedRoute;
      this.post(PLATFORM_WORDS.phrase((words) => words.loadFailed));
      return null;
    }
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
