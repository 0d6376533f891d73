import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { MatCheckbox } from '@angular/material/checkbox';
import { injectWords } from '../../platform/language.service';
import { MAX_SQUARE_SIZE, MIN_SQUARE_SIZE } from '../../preferences/preferences';
import { BoardOnScreen } from './board-on-screen';
import { ChoiceField } from './choice-field';
import { OptionsDraft } from './options-draft';
import { SliderField } from './slider-field';
import { OPTIONS_WORDS } from './words';

/** The top of the scale for Space above, unless a drag has gone beyond it. */
const USUAL_SPACE = 600;

const POSITIONS = { left: 0, center: 0.5, right: 1 };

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

  protected readonly words = injectWords(OPTIONS_WORDS);
  protected readonly draft = inject(OptionsDraft);
  protected readonly limits = { MIN_SQUARE_SIZE, MAX_SQUARE_SIZE };
  protected readonly positions = POSITIONS;
  /** A board that was dragged may be in none of them. */
  protected readonly position = computed(() =>
    (['left', 'center', 'right'] as const).find(
      (name) => POSITIONS[name] === this.draft.values().panel.x,
    ),
  );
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
    return real && real !== this.squareSize() ? this.words().realSize(real) : '';
  });

  protected readonly spaceNote = computed(() => {
    const spare = this.onScreen()?.spareHeight ?? Infinity;
    return this.draft.values().panel.y > spare ? this.words().realSpace(spare) : '';
  });
}
