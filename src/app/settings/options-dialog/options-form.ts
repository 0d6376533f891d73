import { AbstractControl, FormControl, FormGroup, ValidationErrors } from '@angular/forms';
import { changedSettings, Settings } from '../settings';
import { COLOR_ERRORS } from './messages';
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

  const { goalColor, otherColor, rows, columns, shuffleMoves } = form.controls;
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
  for (const side of [rows, columns]) {
    side.valueChanges.subscribe(() =>
      shuffleMoves.setValue(Math.min(shuffleMoves.value, rows.value * columns.value)),
    );
  }
  return form;
}

/** The settings that the form stands for. While a color is in error, both stay as they were. */
export function draftOf(form: OptionsForm, previous: Settings): Settings {
  const value = form.getRawValue();
  const [goalColor, otherColor] = [value.goalColor, value.otherColor].map(parseColor);
  return goalColor && otherColor && goalColor !== otherColor
    ? { ...value, goalColor, otherColor }
    : { ...value, goalColor: previous.goalColor, otherColor: previous.otherColor };
}

export const changesBetween = (before: Settings, after: Settings): Partial<Settings> =>
  Object.fromEntries(changedSettings(before, after).map((name) => [name, after[name]]));
