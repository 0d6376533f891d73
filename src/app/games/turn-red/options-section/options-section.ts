import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  signal,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { MAT_DIALOG_DATA } from '@angular/material/dialog';
import { sentences } from '../../../core/words';
import { ChoiceField } from '../../../features/options/choice-field';
import { ColorField } from '../../../features/options/color-field';
import type { OptionsData } from '../../../features/options/options-dialog';
import { parseColor } from '../../../features/options/parse-color';
import { OptionsDraft } from '../../../features/options/options-draft';
import { SliderField } from '../../../features/options/slider-field';
import { injectWords, LanguageService } from '../../../platform/language.service';
import { TURN_RED } from '../game';
import { colorNames } from '../narration';
import { RULE_SETS, RuleName } from '../rules';
import { TurnRedService } from '../turn-red.service';
import { TURN_RED_WORDS } from '../words';
import { colorsOf, createColorForm } from './color-form';
import { clashesIn, COLOR_NAMES, ColorName, Colors, colorsIn, thirdBeside } from './palette';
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
  /** A level or a link may have three colors, whatever the options say. */
  private readonly rulesOnScreen =
    inject<OptionsData>(MAT_DIALOG_DATA).onScreen === TURN_RED
      ? inject(TurnRedService).rules()
      : null;
  protected readonly hasThird = computed(() =>
    [this.options().rules, this.rulesOnScreen].includes('three'),
  );
  private readonly inPlay = computed(() => COLOR_NAMES.slice(0, this.hasThird() ? 3 : 2));
  protected readonly colors = createColorForm(this.options(), this.inPlay);
  private readonly typed = signal(this.colors.getRawValue());
  private readonly lastChanged = signal<ColorName>('otherColor');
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
    PRESETS.map((colors) => {
      const names = colorNames({ ...TURN_RED.options.defaults, ...colors }, this.language());
      return { colors, name: this.words().preset(names.slice(0, this.inPlay().length)) };
    }),
  );

  /** Of the colors that are as typed: the rest have an error instead. */
  private readonly clashes = computed(() =>
    clashesIn(
      this.options(),
      this.inPlay().filter((name) => parseColor(this.typed()[name]) === this.options()[name]),
    ),
  );

  constructor() {
    this.draft.fields.addControl('colors', this.colors);
    for (const name of COLOR_NAMES) {
      this.colors.controls[name].valueChanges
        .pipe(takeUntilDestroyed())
        .subscribe(() => this.lastChanged.set(name));
    }
    this.colors.valueChanges.pipe(takeUntilDestroyed()).subscribe(() => this.preview());
    this.draft.restored$.pipe(takeUntilDestroyed()).subscribe(() => this.show(this.options()));
    // Until the player touches them, the fields follow another tab's changes.
    effect(() => {
      const options = this.options();
      if (!('goalColor' in this.draft.changes)) this.show(options);
    });
  }

  /** The third color comes into play as what it gave way to, and takes its errors along as it leaves. */
  protected choose(rules: RuleName): void {
    const hadThird = this.hasThird();
    this.draft.change({ rules });
    if (this.hasThird() === hadThird || !('goalColor' in this.draft.changes)) return;
    const third = this.colors.controls.thirdColor;
    third.setValue(hadThird ? third.value : this.options().thirdColor);
  }

  protected errorOf(name: ColorName): string | null {
    const fault: 'notColor' | 'sameColor' | null = this.colors.controls[name].getError('fault');
    return fault && this.words().errors[fault];
  }

  /** A warning goes under the color that was changed last, where the player is looking. */
  protected noteOn(name: ColorName): string {
    if (!this.inPlay().includes(name)) return this.noteOnIdleThird();
    const { warnings, thirdColorWarnings } = this.words();
    const last = this.lastChanged();
    const own = this.clashes().filter(
      ({ pair }) => name === (pair.includes(last) ? last : pair[1]),
    );
    const ofThird = own.find(({ pair }) => pair.includes('thirdColor'));
    return sentences(
      ...own.map((clash) =>
        clash === ofThird
          ? thirdColorWarnings[clash.who]
          : !clash.pair.includes('thirdColor') && warnings[clash.who],
      ),
    );
  }

  private noteOnIdleThird(): string {
    const wanted = parseColor(this.typed().thirdColor);
    if (!wanted) return this.words().errors.notColor;
    if (wanted === this.options().thirdColor || this.colors.invalid) return '';
    return this.words().thirdGivesWay(colorNames(this.options(), this.language())[2]);
  }

  /** All stay as they were while two that are in play are the same. */
  private preview(): void {
    this.typed.set(this.colors.getRawValue());
    const wanted = colorsOf(this.typed(), this.options());
    const isChosen = this.colors.controls.thirdColor.dirty;
    const thirdColor = this.hasThird() ? wanted.thirdColor : thirdBeside(wanted, isChosen);
    const isClear =
      new Set(this.inPlay().map((name) => wanted[name])).size === this.inPlay().length;
    this.draft.change(isClear ? { ...wanted, thirdColor } : colorsIn(this.options()));
  }

  private show(options: Colors): void {
    this.colors.setValue(colorsIn(options), { emitEvent: false });
    this.colors.markAsPristine();
    this.typed.set(colorsIn(options));
    for (const control of Object.values(this.colors.controls)) {
      control.updateValueAndValidity({ emitEvent: false });
    }
  }
}
