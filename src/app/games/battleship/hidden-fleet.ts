import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { LanguageService } from '../../platform/language.service';
import { Chart } from './chart';
import { FleetList } from './fleet-list';
import { shipsOn } from './ships';

/** The ships that are being looked for, beside the board. */
@Component({
  selector: 'app-hidden-fleet',
  imports: [FleetList],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: '<app-fleet-list [ships]="ships()" />',
})
export class HiddenFleet {
  readonly known = input.required<Chart>();

  private readonly language = inject(LanguageService).current;
  protected readonly ships = computed(() => shipsOn(this.known(), this.language()));
}
