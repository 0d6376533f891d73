import { FormControl, FormGroup } from '@angular/forms';
import { parseColor } from '../../../features/options/parse-color';
import { ColorName, Colors } from './palette';

/** Each control holds what was typed, which need not be a color yet. One that is not in play is always valid. */
export function createColorForm(
  { goalColor, otherColor, thirdColor }: Colors,
  inPlay: () => readonly ColorName[],
) {
  const form = new FormGroup({
    goalColor: new FormControl(goalColor, { nonNullable: true }),
    otherColor: new FormControl(otherColor, { nonNullable: true }),
    thirdColor: new FormControl(thirdColor, { nonNullable: true }),
  });
  const controls = Object.values(form.controls);
  for (const control of controls) {
    // The color that was changed last takes the blame, so the player hears it where they are.
    control.addValidators(({ value }) => {
      const playing = inPlay().map((name) => form.controls[name]);
      if (!playing.includes(control)) return null;
      const color = parseColor(value);
      if (!color) return { fault: 'notColor' };
      const isTaken = playing.some(
        (other) => other !== control && other.valid && parseColor(other.value) === color,
      );
      return isTaken ? { fault: 'sameColor' } : null;
    });
    control.valueChanges.subscribe(() => {
      for (const other of controls)
        if (other !== control) other.updateValueAndValidity({ emitEvent: false });
    });
  }
  return form;
}

/** The colors that the text stands for. One that is no color stays as it was. */
export const colorsOf = (typed: Colors, { goalColor, otherColor, thirdColor }: Colors): Colors => ({
  goalColor: parseColor(typed.goalColor) ?? goalColor,
  otherColor: parseColor(typed.otherColor) ?? otherColor,
  thirdColor: parseColor(typed.thirdColor) ?? thirdColor,
});
