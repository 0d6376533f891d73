import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { injectWords, LanguageService } from '../../../platform/language.service';
import { playerName } from './reports';
import { VersusService } from './versus.service';
import { VERSUS_WORDS } from './words';

/**
 * Focus goes to its note. On its button, a second Enter would show a fleet. On its heading, Orca in
 * focus mode would say the message twice.
 */
@Component({
  selector: 'app-hand-over',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <h2 [textContent]="words().passTo(player())"></h2>
    <p id="hand-over" tabindex="-1" data-main-focus [textContent]="words().lookAway(player())"></p>
    <button
      type="button"
      class="button filled"
      aria-describedby="hand-over"
      [textContent]="words().ready"
      (click)="service.ready()"
    ></button>
  `,
  styleUrl: './hand-over.scss',
  host: { class: 'card' },
})
export class HandOver {
  protected readonly words = injectWords(VERSUS_WORDS);
  protected readonly service = inject(VersusService);
  private readonly language = inject(LanguageService).current;
  protected readonly player = computed(() => {
    const battle = this.service.battle();
    return playerName(battle, battle.side, this.language());
  });
}
