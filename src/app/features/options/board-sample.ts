import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { GameBoard } from '../../engine/game-board';
import { PaintDirective } from '../../board/paint.directive';
import { injectWords } from '../../platform/language.service';
import { OPTIONS_WORDS } from './words';

const TALLEST_PX = 96;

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
  styleUrl: './board-sample.scss',
})
export class BoardSample {
  private readonly words = injectWords(OPTIONS_WORDS);
  readonly board = input.required<GameBoard>();
  /** The size that squares really have on this window. Without one, only the miniature shows. */
  readonly squareSize = input<number>();

  protected readonly label = computed(() => this.words().sampleLabel(this.board().size));
  protected readonly longestSide = computed(() =>
    Math.max(this.board().size.rows, this.board().size.columns),
  );
  protected readonly kinds = computed(() => {
    if ((this.squareSize() ?? Infinity) > TALLEST_PX) return [];
    const views = new Map(this.board().squares.map((view) => [view.state, view]));
    return [...views.values()].sort((a, b) => Number(a.needsWork) - Number(b.needsWork));
  });
}
