import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { injectWords } from '../../../platform/language.service';
import { VersusService } from './versus.service';
import { VERSUS_WORDS } from './words';

/** Focus goes to its heading and not its button, so that a second Enter shows nothing. */
@Component({
  selector: 'app-hand-over',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <h2 tabindex="-1" data-main-focus [textContent]="words().passTo(battle().side + 1)"></h2>
    <p id="hand-over" [textContent]="words().lookAway(battle().side + 1)"></p>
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
  protected readonly battle = this.service.battle;
}
