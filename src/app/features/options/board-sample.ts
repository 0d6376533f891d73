import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { Board } from '../../board/board';
import { PaintDirective } from '../../board/paint.directive';
import { sampleLabel } from './words';

/** Stands in for the main board: all of it in miniature, and each kind of square at full size. */
@Component({
  selector: 'app-board-sample',
  imports: [PaintDirective],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { role: 'img', '[attr.aria-label]': 'label()' },
  template: `
    <div class="miniature" [style.--columns]="board().size.columns" [style.--side]="longestSide()">
      @for (view of board().squares; track $index) {
        <span [style.background-color]="view.color"></span>
      }
    </div>
    @for (view of kinds(); track $index) {
      <span
        [appPaint]="view"
        [style.width.px]="squareSize()"
        [style.height.px]="squareSize()"
      ></span>
    }
  `,
  styles: `
    :host {
      display: flex;
      flex: none;
      align-items: center;
      justify-content: center;
      gap: 4px;
      height: 104px;
      border-top: 1px solid var(--mat-sys-outline-variant);
    }

    .miniature {
      display: grid;
      grid-auto-rows: calc(96px / var(--side));
      grid-template-columns: repeat(var(--columns), calc(96px / var(--side)));
      margin-right: 8px;
      forced-color-adjust: none;

      span {
        box-shadow: inset 0 0 0 0.5px rgb(128 128 128 / 60%);
      }
    }
  `,
})
export class BoardSample {
  readonly board = input.required<Board>();
  readonly squareSize = input.required<number>();

  protected readonly label = computed(() => sampleLabel(this.board().size));
  protected readonly longestSide = computed(() =>
    Math.max(this.board().size.rows, this.board().size.columns),
  );
  protected readonly kinds = computed(() => {
    const views = new Map(this.board().squares.map((view) => [view.state, view]));
    return [...views.values()].sort((a, b) => Number(a.needsWork) - Number(b.needsWork));
  });
}
