import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  untracked,
} from '@angular/core';
import { injectWords, LanguageService } from '../../../platform/language.service';
import { FleetList } from '../../../sea/fleet-list';
import { GameTable } from '../../../table/game-table';
import { TwoBoards } from '../../../table/two-boards';
import { listed } from '../ships';
import { Battle, isFaceUp, other } from './battle';
import { PlacingPanel } from './placing-panel';
import { playerName, shipsIn } from './reports';
import { VersusService } from './versus.service';
import { VERSUS_WORDS } from './words';

/** What stands beside the boards. It also takes focus along from one stage to the next. */
@Component({
  selector: 'app-battle-aside',
  imports: [FleetList, PlacingPanel, TwoBoards],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <app-two-boards />
    @if (known().stage === 'placing') {
      <app-placing-panel [battle]="known()" />
    } @else if (known().stage !== 'handover') {
      <app-fleet-list [ships]="enemyShips()" [label]="fleetLabel()" />
    }
  `,
})
export class BattleAside {
  readonly known = input.required<Battle>();

  protected readonly words = injectWords(VERSUS_WORDS);
  private readonly table = inject(GameTable);
  private readonly language = inject(LanguageService).current;
  private readonly held = inject(VersusService).held;
  protected readonly enemyShips = computed(() =>
    listed(shipsIn(this.known().seen[this.known().side], this.language()), this.language()),
  );
  protected readonly fleetLabel = computed(() => {
    const [battle, words] = [this.known(), this.words()];
    if (!isFaceUp(battle)) return words.enemyFleet;
    return words.fleetOf(playerName(battle, other(battle.side), this.language()));
  });

  constructor() {
    const view = computed(() => {
      const { side, isUnderWay, stage } = this.known();
      return [side, isUnderWay, stage === 'handover'].join();
    });
    let hasArrived = false;
    afterRenderEffect(() => {
      view();
      untracked(() => (hasArrived || this.held()) && this.moveFocus());
      hasArrived = true;
    });
  }

  /** Left where it was, the cursor would show the next player where a ship was put. */
  private moveFocus(): void {
    const { seen, side } = this.known();
    this.table.moveCursor(this.held()?.grip ?? seen[side].shots.at(-1) ?? 0);
  }
}
