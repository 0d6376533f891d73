import { ChangeDetectionStrategy, Component, computed, effect, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { confusedBy } from '../../../core/color-vision';
import { colorWords } from '../../../core/color-words';
import { MAX_SIDE, MIN_SIDE } from '../../../core/grid';
import { ColorField } from '../../../features/options/color-field';
import { OptionsDraft } from '../../../features/options/options-draft';
import { SliderField } from '../../../features/options/slider-field';
import { OPTIONS } from '../options';
import { Colors, colorsOf, createColorForm } from './color-form';
import { PRESETS } from './presets';
import * as words from './words';

@Component({
  selector: 'app-turn-red-options',
  imports: [ColorField, SliderField],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './options-section.html',
  styleUrl: './options-section.scss',
})
export class TurnRedOptions {
  protected readonly draft = inject(OptionsDraft);
  protected readonly options = this.draft.valuesOf(OPTIONS);
  protected readonly colors = createColorForm(this.options());
  protected readonly limits = { MIN_SIDE, MAX_SIDE };
  protected readonly presets = PRESETS.map((colors) => ({
    colors,
    name: words.presetName(...colorWords(colors.goalColor, colors.otherColor)),
  }));

  protected readonly warning = computed(() => {
    const who = confusedBy(this.options().goalColor, this.options().otherColor);
    return who && words.COLOR_WARNINGS[who];
  });

  constructor() {
    this.draft.fields.addControl('colors', this.colors);
    this.colors.valueChanges.pipe(takeUntilDestroyed()).subscribe(() => {
      const { goalColor, otherColor } = colorsOf(this.colors.getRawValue(), this.options());
      this.draft.change({ goalColor, otherColor });
    });
    this.draft.restored$.pipe(takeUntilDestroyed()).subscribe(() => this.show(this.options()));
    // Until the player touches them, the fields follow another tab's changes.
    effect(() => {
      const options = this.options();
      if (!('goalColor' in this.draft.changes)) this.show(options);
    });
  }

  private show({ goalColor, otherColor }: Colors): void {
    this.colors.setValue({ goalColor, otherColor }, { emitEvent: false });
    for (const control of Object.values(this.colors.controls)) {
      control.updateValueAndValidity({ emitEvent: false });
    }
  }
}
