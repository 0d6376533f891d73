import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { describeSquare, SquareView } from './board';
import { DrawingView } from './drawing-view';
import { PaintDirective } from './paint.directive';

/** What a row's squares are called, and what is printed on them. */
export interface Places {
  readonly names: readonly string[];
  readonly printed: readonly string[] | null;
}

export interface Cursor {
  readonly column: number;
  /** They end the square's name. As its description, Orca says them twice. */
  readonly clues: readonly string[];
}

/** A row is a component so that a move checks the rows that it changed, not the whole board. */
@Component({
  selector: 'app-board-row',
  imports: [DrawingView, PaintDirective],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { role: 'row', '[class.named]': 'places().printed' },
  styleUrl: './board-row.scss',
  template: `
    @for (view of views(); track $index) {
      <div
        role="gridcell"
        [appPaint]="view"
        [tabindex]="$index === cursor()?.column ? 0 : -1"
        [class.pointed]="view.pointed"
        [class.cited]="view.cited"
        [class.flat]="view.flat"
        [class.movable]="view.movable"
        [class.urgent]="view.urgent"
        [class.drawn]="view.drawing"
        [attr.data-spent]="view.spent || null"
        [class.outlined]="outlinedColumns()?.includes($index)"
      >
        <span class="name" [textContent]="nameOf($index, view)"></span>
        <!-- One test for all three, since each leaves a node in every square. -->
        @if (places().printed || view.figure || view.drawing) {
          @if (view.drawing; as drawing) {
            <svg viewBox="-.5 -.5 25 25" [appDrawing]="drawing" />
          }
          @if (places().printed; as printed) {
            <span
              class="printed"
              aria-hidden="true"
              translate="no"
              [textContent]="printed[$index]"
            ></span>
          }
          @if (view.figure; as figure) {
            <span class="figure" aria-hidden="true" translate="no">
              @for (part of figure.split(digits); track $index) {
                <span [class.sign]="$even" [textContent]="part"></span>
              }
            </span>
          }
        }
      </div>
    }
  `,
})
export class BoardRow {
  readonly views = input.required<readonly SquareView[]>();
  readonly places = input.required<Places>();
  readonly cursor = input.required<Cursor | null>();
  readonly outlinedColumns = input.required<readonly number[] | undefined>();

  protected readonly digits = /(\d+)/;

  protected nameOf(column: number, view: SquareView): string {
    const name = `${this.places().names[column]}, ${describeSquare(view)}`;
    const cursor = this.cursor();
    return column === cursor?.column ? [name, ...cursor.clues].join(', ') : name;
  }
}
