import { valueOf } from '../../platform/accessible-name';
import { turnPage } from '../../platform/passage';
import { reportChange } from '../../platform/stand-in-input';
import { wayBack } from './groups';
import { Stop } from './stop';

/** However fine a slider is, this many presses cross it. */
const MOST_PRESSES = 50;

/** Material's own input is unseen, and smaller than what is drawn for it. */
const drawnFor = (control: HTMLElement) =>
  control.closest('mat-checkbox, mat-radio-button, app-slider-field, label') ?? control;

export const pressStop = (control: HTMLElement): Stop => ({
  anchor: control,
  kind: 'control',
  outlined: [drawnFor(control)],
  control,
  keepsPlace: control.matches('input, [aria-modal] :not([role=gridcell])'),
  act: () => control.click(),
});

function nudge(field: HTMLInputElement | HTMLSelectElement, sign: number): void {
  if (field instanceof HTMLSelectElement) {
    field.selectedIndex = (field.selectedIndex + sign + field.length) % field.length;
  } else {
    const steps = (Number(field.max) - Number(field.min)) / (Number(field.step) || 1);
    field.stepUp(sign * Math.ceil(steps / MOST_PRESSES));
  }
  reportChange(field);
}

/** A slider or a list, which a click would not change. */
export function adjustStop(field: HTMLInputElement | HTMLSelectElement): Stop {
  const stop = { anchor: field, kind: 'control', outlined: [drawnFor(field)], control: field };
  const kind = field instanceof HTMLSelectElement ? 'list' : 'slider';
  const by = (sign: number, way: 'up' | 'down'): Stop => ({
    anchor: field,
    kind: `by ${sign}`,
    outlined: stop.outlined,
    name: (words) => words[kind][way],
    keepsPlace: true,
    act: () => nudge(field, sign),
    outcome: () => valueOf(field),
  });
  return { ...stop, inside: [by(1, 'up'), by(-1, 'down'), wayBack(stop)] };
}

/** A passage takes focus only when chosen, or speech would read all of it on every loop. */
export const readStop = (passage: HTMLElement): Stop => ({
  anchor: passage,
  kind: 'passage',
  outlined: [passage],
  name: (words) => words.readOn,
  keepsPlace: true,
  act() {
    passage.focus({ preventScroll: true });
    // Speak aloud reads a section for each.
    passage.click();
    turnPage(passage);
  },
});
