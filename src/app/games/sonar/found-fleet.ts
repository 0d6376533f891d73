import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { injectWords } from '../../platform/language.service';
import { FleetList } from '../../sea/fleet-list';
import { plainShip } from '../../sea/pieces';
import { tickedOff } from './survey';
import { Sonar } from './types';
import { SONAR_WORDS } from './words';

/** The fleet beside the board, with the ships that are complete ticked off. */
@Component({
  selector: 'app-found-fleet',
  imports: [FleetList],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: '<app-fleet-list [ships]="ships()" [label]="words().fleet" />',
})
export class FoundFleet {
  readonly known = input.required<Sonar['known']>();

  protected readonly words = injectWords(SONAR_WORDS);
  protected readonly ships = computed(() =>
    tickedOff(this.known()).map((isDone, index) => {
      const length = this.known().puzzle.ships[index];
      const status = this.words().shipStatus(length, isDone);
      return { drawing: plainShip(length), length, status, isDone };
    }),
  );
}
