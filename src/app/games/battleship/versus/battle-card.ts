import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import type { CardActions } from '../../../features/win-card/win-card';
import { WIN_CARD_WORDS } from '../../../features/win-card/words';
import { injectWords } from '../../../platform/language.service';
import { focusMain } from '../../../platform/main-focus';
import { BattleshipService } from '../battleship.service';
import { Shipyard } from './shipyard.service';
import { VERSUS_WORDS } from './words';

/** How the battle ended. It leaves focus on the board. */
@Component({
  selector: 'app-battle-card',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <h2 id="win-title" [textContent]="narrator.gameWords.youWon(scene())"></h2>
    <p id="win-verdict" [textContent]="narrator.gameWords.verdict(scene())"></p>
    <div class="actions">
      <button
        type="button"
        class="button filled"
        [textContent]="words().commands.rematch.label"
        (click)="shipyard.startAfresh()"
      ></button>
    </div>
    <button
      type="button"
      class="button close"
      [attr.aria-label]="cardWords().close"
      (click)="close()"
    >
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

  protected readonly cardWords = injectWords(WIN_CARD_WORDS);
  protected readonly words = injectWords(VERSUS_WORDS);
  private readonly engine = inject(BattleshipService).engine;
  protected readonly shipyard = inject(Shipyard);
  protected readonly scene = toSignal(this.engine.scene$, { requireSync: true });
  protected readonly narrator = this.engine.narrator;

  protected close(): void {
    focusMain();
    this.actions().close();
  }
}
