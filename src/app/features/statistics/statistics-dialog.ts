import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { MatButton } from '@angular/material/button';
import { MAT_DIALOG_DATA, MatDialogModule } from '@angular/material/dialog';
import { Announcer } from '../../platform/announcer.service';
import { DialogService } from '../../platform/dialogs/dialog.service';
import { calendarDate } from '../../core/calendar';
import { LoadedGame } from '../../engine/game';
import { CLEAR_QUESTION, CLEARED } from './words';
import { RecentResults } from './recent-results';
import { StatisticsService } from '../../engine/play-log/play-log.service';
import { dailyStreak, totalsBySize } from './totals';

@Component({
  selector: 'app-statistics-dialog',
  imports: [MatButton, MatDialogModule, RecentResults],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './statistics-dialog.html',
  styleUrl: './statistics-dialog.scss',
})
export class StatisticsDialog {
  private readonly announcer = inject(Announcer);
  private readonly dialogs = inject(DialogService);
  private readonly statistics = inject(StatisticsService);
  private readonly games = inject<readonly LoadedGame[]>(MAT_DIALOG_DATA);
  private readonly plays = toSignal(this.statistics.plays$, { requireSync: true });

  protected readonly reports = computed(() =>
    this.games.map((game) => {
      const plays = this.plays().filter((play) => play.game === game.savedGame.key);
      return {
        game,
        sizes: totalsBySize(plays),
        streak: dailyStreak(plays, calendarDate(new Date())),
      };
    }),
  );

  protected async clear(): Promise<void> {
    if (!(await this.dialogs.confirm(CLEAR_QUESTION))) return;
    this.statistics.clear();
    this.announcer.say(CLEARED);
  }
}
