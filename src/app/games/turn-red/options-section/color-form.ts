import { FormControl, FormGroup } from '@angular/forms';
import { parseColor } from '../../../features/options/parse-color';
import { Options } from '../options';

export const COLOR_NAMES = ['goalColor', 'otherColor', 'thirdColor'] as const;
export type Colors = Pick<Options, (typeof COLOR_NAMES)[number]>;

/** Each control holds what was typed, which need not be a color yet. */
export function createColorForm({ goalColor, otherColor, thirdColor }: Colors) {
  const form = new FormGroup({
    goalColor: new FormControl(goalColor, { nonNullable: true }),
    otherColor: new FormControl(otherColor, { nonNullable: true }),
    thirdColor: new FormControl(thirdColor, { nonNullable: true }),
  });
  const controls = Object.values(form.controls);
  for (const control of controls) {
    const partners = controls.filter((other) => other !== control);
    // The color that was changed last takes the blame, so the player hears it where they are.
    control.addValidators(({ value }) => {
      const color = parseColor(value);
      if (!color) return { fault: 'notColor' };
      const isTaken = partners.some((other) => other.valid && parseColor(other.value) === color);
      return isTaken ? { fault: 'sameColor' } : null;
    });
    control.valueChanges.subscribe(() => {
      for (const other of partners) other.updateValueAndValidity({ emitEvent: false });
    });
  }
  return form;
}

/** The colors that the text stands for. One that is no color stays as it was, and all do while two are the same. */
export function colorsOf(typed: Colors, { goalColor, otherColor, thirdColor }: Colors): Colors {
  const colors = {
    goalColor: parseColor(typed.goalColor) ?? goalColor,
    otherColor: parseColor(typed.otherColor) ?? otherColor,
    thirdColor: parseColor(typed.thirdColor) ?? thirdColor,
  };
  return new Set(Object.values(colors)).size < 3 ? { goalColor, otherColor, thirdColor } : colors;
}
