import { inject, Injectable, Injector } from '@angular/core';
import { defaultIfEmpty, defer, filter, map, Observable, shareReplay } from 'rxjs';
import { Loader } from '../../platform/loader.service';
import { BrowserStorage } from '../../platform/storage/browser-storage.service';
import type { NewPlay } from './play';
import type { PlayLog } from './play-log.service';

/** Plays wait here, one a line, from a visit on which the log's code did not load. */
export const UNRECORDED_KEY = 'unrecorded';

/** Keeps the play log and its database out of the first download. */
@Injectable({ providedIn: 'root' })
export class PlayLogLoader {
  private readonly injector = inject(Injector);
  private readonly loader = inject(Loader);
  private readonly storage = inject(BrowserStorage);

  /** Serves its subscribers in order: at once, if the code has loaded. */
  readonly log$: Observable<PlayLog> = defer(() =>
    this.loader.load(() => import('./play-log.service')),
  ).pipe(
    filter((code) => code !== null),
    map((code) => this.injector.get(code.PlayLog)),
    shareReplay(1),
  );

  record(play: NewPlay): void {
    this.log$.pipe(defaultIfEmpty(null)).subscribe((log) => {
      if (log) return void log.record(play);
      const earlier = this.storage.read(UNRECORDED_KEY) ?? '';
      this.storage.write(UNRECORDED_KEY, `${earlier}${JSON.stringify(play)}\n`);
    });
  }
}
