import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { PaintDirective } from '../../board/paint.directive';
import { Chart, squaresLeftByShip } from './chart';
import { FLEETS } from './fleets';
import { SHIP_NAMES } from './words';
import { SHIP_PAINTS } from './view';

@Component({
  selector: 'app-fleet-list',
  imports: [PaintDirective],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <ul aria-label="Fleet">
      @for (ship of ships(); track ship.name) {
        <li [class.sunk]="ship.isSunk">
          <span [appPaint]="ship.paint" aria-hidden="true"></span>
          {{ ship.name }} ({{ ship.length }})<span class="cdk-visually-hidden">
            {{ ship.isSunk ? 'sunk' : 'afloat' }}</span
          >
        </li>
      }
    </ul>
  `,
  styles: `
    ul {
      display: flex;
      flex-wrap: wrap;
      justify-content: center;
      gap: 2px 10px;
      margin: 0 0 4px;
      padding: 0;
      font-size: 0.75rem;
    }

    li {
      position: relative;
      display: flex;
      align-items: center;
      gap: 4px;
    }

    .square {
      width: 18px;
      height: 18px;
    }

    .sunk {
      color: var(--mat-sys-on-surface-variant);
      text-decoration: line-through 2px;
    }
  `,
})
export class FleetList {
  readonly state = input.required<Chart>();

  protected readonly ships = computed(() => {
    const { fleet } = this.state();
    return squaresLeftByShip(this.state()).map((left, ship) => ({
      name: SHIP_NAMES[fleet][ship],
      length: FLEETS[fleet].ships[ship].length,
      paint: SHIP_PAINTS[fleet][ship],
      isSunk: left === 0,
    }));
  });
}
