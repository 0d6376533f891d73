import { inject, Injectable, Injector } from '@angular/core';
import { defer, filter, map, Observable, shareReplay } from 'rxjs';
import { Loader } from '../../platform/loader.service';
import type { PlayLog } from './play-log.service';

/** Keeps the play log and its database out of the first download. */
@Injectable({ providedIn: 'root' })
export class PlayLogLoader {
  private readonly injector = inject(Injector);
  private readonly loader = inject(Loader);

  /** Serves its subscribers in order: at once, if the code has loaded. */
  readonly log$: Observable<PlayLog> = defer(() =>
    this.loader.load(() => import('./play-log.service')),
  ).pipe(
    filter((code) => code !== null),
    map((code) => this.injector.get(code.PlayLog)),
    shareReplay(1),
  );
}
