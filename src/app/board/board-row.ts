import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { describeLook, Look } from './board';
import { LookDirective } from './look.directive';

/** A row is a component so that a move checks the rows that it changed, not the whole board. */
@Component({
  selector: 'app-board-row',
  imports: [LookDirective],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { role: 'row' },
  styleUrl: './board-row.scss',
  template: `
    @for (look of looks(); track $index) {
      <div
        role="gridcell"
        [appLook]="look"
        [tabindex]="$index === cursorColumn() ? 0 : -1"
        [class.outlined]="outlinedColumns().includes($index)"
      >
        <span class="name">{{ names()[$index] + ', ' + describe(look) }}</span>
        @if (look.text) {
          <span class="text" aria-hidden="true">{{ look.text }}</span>
        }
      </div>
    }
  `,
})
export class BoardRow {
  readonly looks = input.required<readonly Look[]>();
  readonly names = input.required<readonly string[]>();
  readonly cursorColumn = input.required<number | null>();
  readonly outlinedColumns = input.required<readonly number[]>();

  protected readonly describe = describeLook;
}
