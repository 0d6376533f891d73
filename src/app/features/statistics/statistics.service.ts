import { inject, Injectable } from '@angular/core';
import { isCountedIn } from '../../engine/play-log/play';
import { PlayLog } from '../../engine/play-log/play-log.service';
import { PlayReplacer } from '../../engine/play-log/play-replacer.service';
import { DialogService } from '../../platform/dialogs/dialog.service';
import { injectWords } from '../../platform/language.service';
import { GameDefinition } from '../../contracts/game-definition';
import { StatisticsData, StatisticsDialog } from './statistics-dialog';
import { STATISTICS_WORDS } from './words';

@Injectable({ providedIn: 'root' })
export class StatisticsService {
  private readonly words = injectWords(STATISTICS_WORDS);
  private readonly dialogs = inject(DialogService);
  private readonly log = inject(PlayLog);
  private readonly replacer = inject(PlayReplacer);

  /** The question about clearing takes the dialog's place, and then gives it back. `key` names the game that is on the page, which comes first. */
  async open(definitions: readonly GameDefinition[], key?: string): Promise<void> {
    const games = definitions
      .map(({ game }) => game)
      .sort((a, b) => Number(b.key === key) - Number(a.key === key));
    let autoFocus = 'first-heading';
    let news = '';
    for (;;) {
      const answer = await this.dialogs.hold(
        () => this.log.all(),
        (plays) => {
          const data: StatisticsData = { games, plays, news };
          return this.dialogs.open<'clear'>(StatisticsDialog, {
            data,
            autoFocus,
            width: '40rem',
          });
        },
      );
      if (answer !== 'clear') return;
      autoFocus = '#clear';
      news = '';
      if (await this.dialogs.confirm(this.words().clearQuestion)) {
        news = (await this.replacer.replace(isCountedIn(games.map((game) => game.key))))
          ? this.words().cleared
          : this.words().notCleared;
      }
    }
  }
}
