import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { PaintDirective } from '../../board/paint.directive';
import { injectWords } from '../../platform/language.service';
import { KnownShip } from './ships';
import { BATTLESHIP_WORDS } from './words';

@Component({
  selector: 'app-fleet-list',
  imports: [PaintDirective],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <ul [attr.aria-label]="label() ?? words().fleet">
      @for (ship of ships(); track $index) {
        <li [class.sunk]="ship.isSunk">
          <span [appPaint]="ship.paint" [style.--length]="ship.length"></span>
          <span [textContent]="ship.name"></span>
          <span
            class="cdk-visually-hidden"
            [textContent]="words().shipStatus(ship.length, ship.isSunk)"
          ></span>
        </li>
      }
    </ul>
  `,
  styleUrl: './fleet-list.scss',
})
export class FleetList {
  protected readonly words = injectWords(BATTLESHIP_WORDS);
  readonly ships = input.required<readonly KnownShip[]>();
  readonly label = input<string>();
}
