import { ChangeDetectionStrategy, Component, computed, effect, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { confusedBy } from '../../../core/color-vision';
import { colorWords } from '../../../core/color-words';
import { ChoiceField } from '../../../features/options/choice-field';
import { ColorField } from '../../../features/options/color-field';
import { OptionsDraft } from '../../../features/options/options-draft';
import { SliderField } from '../../../features/options/slider-field';
import { injectWords, LanguageService } from '../../../platform/language.service';
import { TURN_RED } from '../game';
import { RULE_SETS } from '../rules';
import { TURN_RED_WORDS } from '../words';
import { COLOR_NAMES, Colors, colorsOf, createColorForm } from './color-form';
import { PRESETS } from './presets';
import { TURN_RED_OPTIONS_WORDS } from './words';

@Component({
  selector: 'app-turn-red-options',
  imports: [ChoiceField, ColorField, SliderField],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './options-section.html',
  styleUrl: './options-section.scss',
})
export class TurnRedOptions {
  private readonly language = inject(LanguageService).current;
  protected readonly words = injectWords(TURN_RED_OPTIONS_WORDS);
  protected readonly draft = inject(OptionsDraft);
  protected readonly options = this.draft.valuesOf(TURN_RED.options);
  protected readonly colorNames = COLOR_NAMES;
  protected readonly colors = createColorForm(this.options());
  protected readonly ruleChoices = computed(() => ({
    ...TURN_RED_WORDS.in(this.language()).ruleTitles,
    classic: this.words().classicRules,
  }));
  protected readonly ruleSet = computed(() => RULE_SETS[this.options().rules]);
  protected readonly rulesNote = computed(() => {
    const { presses, sides } = this.words();
    return `${presses[this.options().rules]} ${sides(this.ruleSet().minSide, this.ruleSet().maxSide)}`;
  });
  protected readonly presets = computed(() =>
    PRESETS.map((colors) => ({
      colors,
      name: this.words().preset(
        ...colorWords(colors.goalColor, colors.otherColor, this.language()),
      ),
    })),
  );

  protected readonly warning = computed(() => {
    const { goalColor, otherColor, thirdColor } = this.options();
    const who = confusedBy(goalColor, otherColor);
    if (who) return this.words().warnings[who];
    if (this.ruleSet().colors < 3) return null;
    const byThird = confusedBy(thirdColor, goalColor) ?? confusedBy(thirdColor, otherColor);
    return byThird && this.words().thirdColorWarnings[byThird];
  });

  constructor() {
    this.draft.fields.addControl('colors', this.colors);
    this.colors.valueChanges.pipe(takeUntilDestroyed()).subscribe(() => {
      this.draft.change(colorsOf(this.colors.getRawValue(), this.options()));
    });
    this.draft.restored$.pipe(takeUntilDestroyed()).subscribe(() => this.show(this.options()));
    // Until the player touches them, the fields follow another tab's changes.
    effect(() => {
      const options = this.options();
      if (!('goalColor' in this.draft.changes)) this.show(options);
    });
  }

  protected errorOf(name: keyof Colors): string | null {
    const fault: 'notColor' | 'sameColor' | null = this.colors.controls[name].getError('fault');
    return fault && this.words().errors[fault];
  }

  private show({ goalColor, otherColor, thirdColor }: Colors): void {
    this.colors.setValue({ goalColor, otherColor, thirdColor }, { emitEvent: false });
    for (const control of Object.values(this.colors.controls)) {
      control.updateValueAndValidity({ emitEvent: false });
    }
  }
}
