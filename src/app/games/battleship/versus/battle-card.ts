import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import type { CardActions } from '../../../features/win-card/win-card';
import { CLOSE } from '../../../features/win-card/words';
import { focusMain } from '../../../platform/main-focus';
import { BattleshipService } from '../battleship.service';
import { Shipyard } from './shipyard.service';
import { COMMANDS } from './words';

/** How the battle ended. It leaves focus on the board. */
@Component({
  selector: 'app-battle-card',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <h2 id="win-title" [textContent]="words.youWon(scene())"></h2>
    <p id="win-verdict" [textContent]="words.verdict(scene())"></p>
    <div class="actions">
      <button
        type="button"
        class="button filled"
        [textContent]="rematch"
        (click)="shipyard.startAfresh()"
      ></button>
    </div>
    <button type="button" class="button close" [attr.aria-label]="closeLabel" (click)="close()">
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d="M7 7l10 10M17 7L7 17" />
      </svg>
    </button>
  `,
  styleUrl: '../../../features/win-card/win-card.scss',
  host: { class: 'card', role: 'group', 'aria-labelledby': 'win-title win-verdict' },
})
export class BattleCard {
  readonly actions = input.required<CardActions>();

  private readonly engine = inject(BattleshipService).engine;
  protected readonly shipyard = inject(Shipyard);
  protected readonly scene = toSignal(this.engine.scene$, { requireSync: true });
  protected readonly words = this.engine.seat.game.words;
  protected readonly rematch = COMMANDS.rematch.label;
  protected readonly closeLabel = CLOSE;

  protected close(): void {
    focusMain();
    this.actions().close();
  }
}
