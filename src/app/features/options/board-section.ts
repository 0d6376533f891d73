import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { MatCheckbox } from '@angular/material/checkbox';
import { MAX_SQUARE_SIZE, MIN_SQUARE_SIZE } from '../../preferences/preferences';
import { BoardOnScreen } from './board-on-screen';
import { ChoiceField } from './choice-field';
import { OptionsDraft } from './options-draft';
import { SliderField } from './slider-field';
import * as words from './words';

/** The top of the scale for Space above, unless a drag has gone beyond it. */
const USUAL_SPACE = 600;

/** The board's size and place. It says what this window makes of them. */
@Component({
  selector: 'app-board-section',
  imports: [ChoiceField, MatCheckbox, SliderField],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './board-section.html',
  styleUrl: './section.scss',
})
export class BoardSection {
  readonly onScreen = input.required<BoardOnScreen | null>();

  protected readonly draft = inject(OptionsDraft);
  protected readonly limits = { MIN_SQUARE_SIZE, MAX_SQUARE_SIZE };
  protected readonly choices = words.CHOICES;
  protected readonly labels = words.LABELS;
  private readonly firstSpace = this.draft.values().panel.y;
  protected readonly mostSpace = computed(() =>
    Math.max(USUAL_SPACE, this.firstSpace, this.draft.values().panel.y),
  );

  /** Under Fit to window, the slider stands as near as it can to what fits. */
  protected readonly squareSize = computed(
    () =>
      this.draft.values().squareSize ??
      Math.min(this.onScreen()?.squareSize ?? MAX_SQUARE_SIZE, MAX_SQUARE_SIZE),
  );

  protected readonly sizeNote = computed(() => {
    const real = this.onScreen()?.squareSize;
    return real && real !== this.squareSize() ? words.realSize(real) : '';
  });

  protected readonly spaceNote = computed(() => {
    const spare = this.onScreen()?.spareHeight ?? Infinity;
    return this.draft.values().panel.y > spare ? words.realSpace(spare) : '';
  });
}
