import { AbstractControl, FormControl, FormGroup, ValidationErrors } from '@angular/forms';
import { changedSettings, Settings } from '../../preferences/preferences';
import { COLOR_ERRORS } from './words';
import { parseColor } from './parse-color';

/** The two color controls hold what was typed, which need not be a color yet. */
export type OptionsForm = FormGroup<{ [Name in keyof Settings]: FormControl<Settings[Name]> }>;

const readsAsColor = ({ value }: AbstractControl<string>): ValidationErrors | null =>
  parseColor(value) ? null : { fault: COLOR_ERRORS.notColor };

export function createOptionsForm(settings: Settings): OptionsForm {
  const control = <Name extends keyof Settings>(name: Name) =>
    new FormControl(settings[name], { nonNullable: true });
  const form = new FormGroup({
    goalColor: control('goalColor'),
    otherColor: control('otherColor'),
    squareSize: control('squareSize'),
    panel: control('panel'),
    rows: control('rows'),
    columns: control('columns'),
    shuffleMoves: control('shuffleMoves'),
    fleet: control('fleet'),
    theme: control('theme'),
    announcements: control('announcements'),
    letters: control('letters'),
    letterKeys: control('letterKeys'),
    sounds: control('sounds'),
  });

  const { goalColor, otherColor } = form.controls;
  for (const [color, partner] of [
    [goalColor, otherColor],
    [otherColor, goalColor],
  ]) {
    // The color that was changed last takes the blame, so the player hears it where they are.
    color.addValidators((field) => {
      const isSame = parseColor(field.value) === parseColor(partner.value) && partner.valid;
      return readsAsColor(field) ?? (isSame ? { fault: COLOR_ERRORS.sameColor } : null);
    });
    color.valueChanges.subscribe(() => partner.updateValueAndValidity({ emitEvent: false }));
  }
  return form;
}

/** The settings that the form stands for. A color that is in error stays as it was. */
export function draftOf(form: OptionsForm, previous: Settings): Settings {
  const value = form.getRawValue();
  const goalColor = parseColor(value.goalColor) ?? previous.goalColor;
  const otherColor = parseColor(value.otherColor) ?? previous.otherColor;
  const colors = goalColor === otherColor ? previous : { goalColor, otherColor };
  return {
    ...value,
    goalColor: colors.goalColor,
    otherColor: colors.otherColor,
    // The control keeps the higher count, in case the grid grows again.
    shuffleMoves: Math.min(value.shuffleMoves, value.rows * value.columns),
  };
}

export const changesBetween = (before: Settings, after: Settings): Partial<Settings> =>
  Object.fromEntries(changedSettings(before, after).map((name) => [name, after[name]]));
