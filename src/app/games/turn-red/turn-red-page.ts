import { ChangeDetectionStrategy, Component, computed, inject, viewChild } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { COMMANDS as SHARED } from '../../table/words';
import { Command } from '../../table/command';
import { followLinks } from '../../table/address';
import { GamePanel } from '../../table/game-table';
import { LINK_PARAMETERS, readLink } from './link';
import { COMMANDS, TITLE } from './words';
import { flippedBy } from './rules';
import { TurnRedService } from './turn-red.service';

@Component({
  selector: 'app-turn-red-page',
  imports: [GamePanel],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <app-game-panel
      [heading]="title"
      [game]="game"
      [board]="board()"
      [summary]="summary()"
      [commands]="commands()"
      [moreCommands]="moreCommands()"
      [reach]="flippedBy"
    />
  `,
})
export class TurnRedPage {
  protected readonly title = TITLE;
  protected readonly flippedBy = flippedBy;
  protected readonly game = inject(TurnRedService);
  protected readonly board = toSignal(this.game.board$, { requireSync: true });
  protected readonly summary = toSignal(this.game.summary$, { requireSync: true });

  private readonly panel = viewChild.required(GamePanel);
  private readonly canUndo = toSignal(this.game.canUndo$);
  private readonly canRedo = toSignal(this.game.canRedo$);
  private readonly solutionShown = toSignal(this.game.coach.solutionShown$);

  protected readonly commands = computed<Command[]>(() => [
    {
      label: SHARED.undo,
      keys: ['U', 'Control+Z', 'Meta+Z'],
      unavailable: !this.canUndo(),
      run: () => this.game.undo(),
    },
    {
      label: COMMANDS.redo,
      keys: ['Control+Y', 'Control+Shift+Z', 'Meta+Shift+Z'],
      unavailable: !this.canRedo(),
      run: () => this.game.redo(),
    },
    { label: COMMANDS.restart, unavailable: !this.canUndo(), run: () => this.game.restart() },
    {
      label: SHARED.hint,
      keys: ['H'],
      run: async () => this.panel().pointAt(await this.game.coach.hint()),
    },
    { label: COMMANDS.newGame, keys: ['N'], primary: true, run: () => this.game.newGame() },
  ]);

  protected readonly moreCommands = computed<Command[]>(() => [
    {
      label: COMMANDS.solution,
      pressed: this.solutionShown(),
      run: () => this.game.coach.toggleSolution(),
    },
  ]);

  constructor() {
    followLinks(LINK_PARAMETERS, readLink, (puzzle) => this.game.openPuzzle(puzzle));
  }
}
