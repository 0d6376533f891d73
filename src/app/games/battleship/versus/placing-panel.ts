import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { injectWords, LanguageService } from '../../../platform/language.service';
import { BATTLESHIP_WORDS } from '../words';
import { Battle, OPPONENTS } from './battle';
import { rulesFor } from './house-rules';
import { NameField } from './name-field';
import { rulesInWords } from './rule-words';
import { ShipHandling } from './ship-handling.directive';
import { VersusService } from './versus.service';
import { VERSUS_WORDS } from './words';

/** The choices before a battle. All but a name are the first player's to make. */
@Component({
  selector: 'app-placing-panel',
  imports: [NameField],
  hostDirectives: [ShipHandling],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './placing-panel.html',
  styleUrl: './placing-panel.scss',
})
export class PlacingPanel {
  readonly battle = input.required<Battle>();

  protected readonly soloWords = injectWords(BATTLESHIP_WORDS);
  protected readonly words = injectWords(VERSUS_WORDS);
  protected readonly shipyard = inject(VersusService).shipyard;
  protected readonly isAtHome = inject(VersusService).isAtHome;
  protected readonly opponents = OPPONENTS;
  private readonly language = inject(LanguageService).current;
  protected readonly rules = computed(() => rulesInWords(rulesFor(this.battle()), this.language()));
}
