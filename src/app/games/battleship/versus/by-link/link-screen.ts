import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { Announcer } from '../../../../platform/announcer.service';
import { DialogService } from '../../../../platform/dialogs/dialog.service';
import { injectWords, LanguageService } from '../../../../platform/language.service';
import { focusMain } from '../../../../platform/main-focus';
import { GameTable } from '../../../../table/game-table';
import { idOf, whoseMove } from './correspondence';
import { Mailbox } from './mailbox.service';
import { pathOf } from './paths';
import { Screens } from './screens.service';
import { summaryOf } from './summary';
import { LINK_WORDS } from './words';

const MOVES = ['yours', 'theirs', 'nobody'];

@Component({
  selector: 'app-link-screen',
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './link-screen.html',
  styleUrl: './link-screen.scss',
})
export class LinkScreen {
  private readonly language = inject(LanguageService).current;
  protected readonly words = injectWords(LINK_WORDS);
  private readonly announcer = inject(Announcer);
  private readonly dialogs = inject(DialogService);
  private readonly mailbox = inject(Mailbox);
  private readonly table = inject(GameTable);
  protected readonly screen = inject(Screens).current;

  /** More is not on these screens, and an installed app has no address bar to paste a link in. */
  protected readonly actions = computed(() => [
    ...(this.screen()?.actions ?? []),
    ...this.table.commands.more().filter(({ id }) => id === 'open' && this.screen()?.awaitsLink),
  ]);

  /** What waits for the player comes first, and then the latest. */
  protected readonly rows = computed(() =>
    (this.screen()?.battles ?? [])
      .map((battle) => ({
        id: idOf(battle),
        href: `#/battleship/${pathOf(battle.letter)}`,
        move: whoseMove(battle),
        ...summaryOf(battle, this.mailbox.battles(), this.language()),
      }))
      .reverse()
      .sort((a, b) => MOVES.indexOf(a.move) - MOVES.indexOf(b.move)),
  );

  protected async remove(id: string): Promise<void> {
    if (!(await this.dialogs.confirm(this.words().removeQuestion))) return;
    focusMain();
    this.mailbox.remove(id);
    this.announcer.say(this.words().removed);
  }
}
