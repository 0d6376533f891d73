import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { PaintDirective } from '../../board/paint.directive';
import { injectWords } from '../../platform/language.service';
import { Chart, squaresLeftByShip } from './chart';
import { FLEETS } from './fleets';
import { SHIP_PAINTS } from './view';
import { BATTLESHIP_WORDS } from './words';

@Component({
  selector: 'app-fleet-list',
  imports: [PaintDirective],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <ul [attr.aria-label]="label() ?? words().fleet">
      @for (ship of ships(); track ship.name) {
        <li [class.sunk]="ship.isSunk">
          <span [appPaint]="ship.paint" [style.--length]="ship.length"></span>
          <span [textContent]="ship.name"></span>
          <span class="cdk-visually-hidden" [textContent]="ship.status"></span>
        </li>
      }
    </ul>
  `,
  styleUrl: './fleet-list.scss',
})
export class FleetList {
  protected readonly words = injectWords(BATTLESHIP_WORDS);
  readonly state = input.required<Chart>();
  readonly label = input<string>();

  protected readonly ships = computed(() => {
    const { fleet } = this.state();
    return squaresLeftByShip(this.state()).map((left, ship) => {
      const { length } = FLEETS[fleet].ships[ship];
      return {
        length,
        name: this.words().ships[fleet][ship],
        paint: SHIP_PAINTS[fleet][ship],
        isSunk: left === 0,
        status: this.words().shipStatus(length, left === 0),
      };
    });
  });
}
