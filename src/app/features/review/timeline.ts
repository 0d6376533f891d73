import { ChangeDetectionStrategy, Component, input, Signal } from '@angular/core';
import { injectWords } from '../../platform/language.service';
import { TwoBoards } from '../../table/two-boards';
import { REVIEW_WORDS } from './words';

export interface Steps {
  readonly steps: number;
  readonly slip: number | null;
  /** The step that the player asked for last. The board may be a moment behind. */
  readonly wanted: Signal<number>;
  readonly legend: Signal<string>;
  go(step: number): unknown;
  close(): void;
}

/** Review's heading, and a slider across the whole game with the first slip marked on it. */
@Component({
  selector: 'app-timeline',
  imports: [TwoBoards],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    @let game = known();
    <h2 [textContent]="words().title"></h2>
    <div class="track">
      <input
        #slider
        type="range"
        [max]="game.steps"
        [value]="game.wanted()"
        [attr.aria-label]="words().step"
        [attr.aria-valuetext]="words().position(game.wanted(), game.steps)"
        (input)="game.go(slider.valueAsNumber)"
        (keydown.escape)="game.close()"
      />
      @if (game.slip; as slip) {
        <span
          role="img"
          [attr.aria-label]="words().slipAt(slip)"
          [title]="words().slipAt(slip)"
          [style.--share]="slip / game.steps"
        ></span>
      }
    </div>
    <p aria-hidden="true" [textContent]="game.legend()"></p>
    <app-two-boards />
  `,
  styleUrl: './timeline.scss',
})
export class Timeline {
  readonly known = input.required<Steps>();

  protected readonly words = injectWords(REVIEW_WORDS);
}
