import { inject, Injectable, Injector, Type } from '@angular/core';
import { Notices } from './notices.service';
import { GAME_LIST, LoadedGame } from '../engine/game';
import * as words from '../shell/words';

/** Loads code on demand. Where that fails, it tells the player and offers a retry. */
@Injectable({ providedIn: 'root' })
export class Loader {
  private readonly injector = inject(Injector);
  private readonly notices = inject(Notices);

  /** Gives null on failure. */
  async load<T>(importCode: () => Promise<T>): Promise<T | null> {
    try {
      return await importCode();
    } catch {
      this.reportFailure();
      return null;
    }
  }

  service<T>(importService: () => Promise<Type<T>>): Promise<T | null> {
    return this.load(importService).then((service) => service && this.injector.get(service));
  }

  games(): Promise<LoadedGame[] | null> {
    const entries = this.injector.get(GAME_LIST);
    return this.load(() =>
      Promise.all(entries.map(async (entry) => ({ ...entry, ...(await entry.load()).default }))),
    );
  }

  /** A browser may remember a failed import for the life of the page, so a retry is a reload. */
  reportFailure(url?: string): void {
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
