import { ChangeDetectionStrategy, Component, computed, inject, viewChild } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { Announcer } from '../../platform/announcer.service';
import { COMMANDS as SHARED } from '../../table/words';
import { Command } from '../../table/command';
import { followLinks } from '../../table/address';
import { GamePanel } from '../../table/game-table';
import { BattleshipService } from './battleship.service';
import { FleetList } from './fleet-list';
import { LINK_PARAMETERS, readLink } from './link';
import { COMMANDS, NO_UNDO, TITLE } from './words';

@Component({
  selector: 'app-battleship-page',
  imports: [FleetList, GamePanel],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <app-game-panel
      [heading]="title"
      [game]="game"
      [board]="board()"
      [summary]="summary()"
      [commands]="commands()"
    >
      <app-fleet-list [chart]="chart()" />
    </app-game-panel>
  `,
})
export class BattleshipPage {
  protected readonly title = TITLE;
  protected readonly game = inject(BattleshipService);
  protected readonly board = toSignal(this.game.board$, { requireSync: true });
  protected readonly summary = toSignal(this.game.summary$, { requireSync: true });
  protected readonly chart = toSignal(this.game.chart$, { requireSync: true });

  private readonly announcer = inject(Announcer);
  private readonly panel = viewChild.required(GamePanel);
  private readonly oddsShown = toSignal(this.game.coach.oddsShown$);

  protected readonly commands = computed<Command[]>(() => [
    {
      label: SHARED.hint,
      keys: ['H'],
      run: async () => this.panel().pointAt(await this.game.coach.hint()),
    },
    { label: COMMANDS.odds, pressed: this.oddsShown(), run: () => this.game.coach.toggleOdds() },
    { label: COMMANDS.start, keys: ['N'], primary: true, run: () => this.game.start() },
    { label: SHARED.undo, keys: ['U'], unlisted: true, run: () => this.announcer.say(NO_UNDO) },
  ]);

  constructor() {
    followLinks(LINK_PARAMETERS, readLink, (puzzle) => this.game.openPuzzle(puzzle));
  }
}
