import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { Drawing } from '../board/board';
import { DrawingView } from '../board/drawing-view';

export interface ListedShip {
  readonly drawing: Drawing;
  readonly length: number;
  /** Shown where there is room, and always heard. */
  readonly name?: string;
  /** For the ear, after any name. It says the length, and whether the ship is done. */
  readonly status: string;
  /** Sunk, or found. */
  readonly isDone: boolean;
}

/** It takes the width that it is given, and scales the ships to fit one row. */
@Component({
  selector: 'app-fleet-list',
  imports: [DrawingView],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <ul [attr.aria-label]="label()" [style.--ships]="ships().length" [style.--squares]="squares()">
      @for (ship of ships(); track $index) {
        <li [class.done]="ship.isDone" [style.--length]="ship.length">
          <svg [appDrawing]="ship.drawing" [attr.viewBox]="'0 0 ' + 24 * ship.length + ' 24'" />
          @if (ship.name) {
            <span class="name" [textContent]="ship.name"></span>
          }
          <span class="cdk-visually-hidden" [textContent]="ship.status"></span>
        </li>
      }
    </ul>
  `,
  styleUrl: './fleet-list.scss',
})
export class FleetList {
  readonly ships = input.required<readonly ListedShip[]>();
  readonly label = input.required<string>();

  protected readonly squares = computed(() =>
    this.ships().reduce((sum, { length }) => sum + length, 0),
  );
}
