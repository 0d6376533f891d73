import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { BattleshipService } from '../battleship.service';
import { PROCEED } from './battle';
import { BattleSlot } from './battle-slot.service';
import * as words from './words';

/** Focus goes to its heading and not its button, so that a second Enter shows nothing. */
@Component({
  selector: 'app-hand-over',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <h2 tabindex="-1" data-main-focus [textContent]="words.passTo(battle().side)"></h2>
    <p id="hand-over" [textContent]="words.lookAway(battle().side)"></p>
    <button
      type="button"
      class="button filled"
      aria-describedby="hand-over"
      [textContent]="words.READY"
      (click)="proceed($event)"
    ></button>
  `,
  styleUrl: './hand-over.scss',
  host: { class: 'card' },
})
export class HandOver {
  private readonly engine = inject(BattleshipService).engine;
  protected readonly battle = inject(BattleSlot).battle;
  protected readonly words = words;

  protected proceed({ detail }: MouseEvent): void {
    // The first half of a double click was the other player's shot.
    if (detail < 2 && this.battle().stage === 'handover') this.engine.activate(PROCEED);
  }
}
