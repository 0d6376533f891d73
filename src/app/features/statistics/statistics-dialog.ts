import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { MatButton } from '@angular/material/button';
import { MAT_DIALOG_DATA, MatDialogModule, MatDialogRef } from '@angular/material/dialog';
import { PuzzleGame } from '../../engine/game';
import { Play } from '../../engine/play-log/play';
import { PlayLog } from '../../engine/play-log/play-log.service';
import { dailyStreak } from '../../engine/play-log/streak';
import { Announcer } from '../../platform/announcer.service';
import { Clock } from '../../platform/clock.service';
import { injectWords, LanguageService } from '../../platform/language.service';
import { RecentResults } from './recent-results';
import { DailyCalendar } from './daily-calendar';
import { battlesByOpponent, totalsByKind } from './totals';
import { STATISTICS_WORDS } from './words';

/** By the kind of par. Where the result is the help that was taken, the best is always none. */
const FIGURES = {
  exact: ['played', 'won', 'perfect', 'best', 'average'],
  'no-help': ['played', 'won', 'perfect', 'average'],
  rough: ['played', 'won', 'best', 'average'],
  none: ['played', 'won', 'best', 'average'],
} as const;

export interface StatisticsData {
  /** The first is open. */
  readonly games: readonly PuzzleGame[];
  /** Read ahead, so that the dialog opens whole. */
  readonly plays: readonly Play[];
  /** How clearing went, if it was just tried. */
  readonly news: string;
}

/** It closes with "clear" if the player wants that. */
@Component({
  selector: 'app-statistics-dialog',
  imports: [DailyCalendar, MatButton, MatDialogModule, RecentResults],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './statistics-dialog.html',
  styleUrl: './statistics-dialog.scss',
})
export class StatisticsDialog {
  private readonly language = inject(LanguageService).current;
  protected readonly words = injectWords(STATISTICS_WORDS);
  protected readonly today = inject(Clock).today();
  protected readonly data = inject<StatisticsData>(MAT_DIALOG_DATA);
  protected readonly figures = FIGURES;
  private readonly plays = toSignal(inject(PlayLog).changedPlays$, {
    initialValue: this.data.plays,
  });

  protected readonly reports = computed(() =>
    this.data.games.map((game) => {
      const plays = this.plays().filter((play) => play.game === game.key && play.way !== 'level');
      const { title, variant, resultUnit } = game.words(this.language());
      const kindOf = ({ rules, size, way }: Play) =>
        way === 'daily' ? this.words().dailyKind(variant(rules, size)) : variant(rules, size);
      return {
        game,
        title,
        resultUnit,
        battles: battlesByOpponent(plays, kindOf),
        kinds: totalsByKind(
          plays.filter(({ way }) => way !== 'battle'),
          kindOf,
        ),
        streak: this.words().streak(dailyStreak(plays, this.today)),
        plays,
      };
    }),
  );

  constructor() {
    const announcer = inject(Announcer);
    const { news } = this.data;
    if (!news) return;
    inject(MatDialogRef)
      .afterOpened()
      .subscribe(() => announcer.say(news));
  }
}
