import { inject, Injectable } from '@angular/core';
import { Size } from '../../core/grid';
import { Attempt, isHelped } from '../progress';
import { Store } from '../../platform/storage/store.service';
import { PLAYS_FORMAT, withPlay } from './play';

@Injectable({ providedIn: 'root' })
export class StatisticsService {
  private readonly stored = inject(Store).open(PLAYS_FORMAT);

  readonly plays$ = this.stored.value$;

  /** Counts a game as played and, given its `result`, as won. */
  record(game: string, size: Size, attempt: Attempt, result: number | null = null, par?: number) {
    const helped = isHelped(attempt);
    this.stored.update((plays) =>
      withPlay(plays, {
        id: attempt.id,
        game,
        size: `${size.rows}x${size.columns}`,
        result,
        helped,
        perfect: !helped && result === par,
        daily: attempt.daily,
      }),
    );
  }

  clear(): void {
    this.stored.update(() => []);
  }
}
