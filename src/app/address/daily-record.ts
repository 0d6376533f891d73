import { computed, inject, Injectable } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { from, switchMap } from 'rxjs';
import { PlayLog } from '../engine/play-log/play-log.service';
import { dailyStreak, datesWon } from '../engine/play-log/streak';
import { Clock } from '../platform/clock.service';
import { CURRENT_GAME } from '../contracts/game-definition';

/** A daily puzzle's id is its date. */
const CENTURY = '20';

/** How the player stands with the daily puzzles of the game on the page. */
@Injectable()
export class DailyRecord {
  private readonly clock = inject(Clock);
  private readonly log = inject(PlayLog);
  private readonly key = inject(CURRENT_GAME).game.key;

  readonly today = toSignal(this.clock.today$, { requireSync: true });
  readonly plays = toSignal(
    from(this.clock.afterPaint()).pipe(switchMap(() => this.log.watch(this.key, 'daily', CENTURY))),
    { initialValue: [] },
  );
  readonly won = computed(() => datesWon(this.plays()));
  readonly isDone = computed(() => this.won().has(this.today()));
  readonly streak = computed(() => dailyStreak(this.plays(), this.today()));
}
