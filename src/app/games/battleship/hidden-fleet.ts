import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { injectWords, LanguageService } from '../../platform/language.service';
import { FleetList } from '../../sea/fleet-list';
import { Chart } from './chart';
import { listed, shipsOn } from './ships';
import { BATTLESHIP_WORDS } from './words';

/** The ships that are being looked for, beside the board. */
@Component({
  selector: 'app-hidden-fleet',
  imports: [FleetList],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: '<app-fleet-list [ships]="ships()" [label]="words().fleet" />',
})
export class HiddenFleet {
  readonly known = input.required<Chart>();

  protected readonly words = injectWords(BATTLESHIP_WORDS);
  private readonly language = inject(LanguageService).current;
  protected readonly ships = computed(() =>
    listed(shipsOn(this.known(), this.language()), this.language()),
  );
}
