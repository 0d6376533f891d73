import type { Choice, Reading } from '../../../contracts/puzzle-editor';
import { Translation } from '../../../core/language';
import { Position } from '../rules';
import { PASTE_WORDS } from './words';

type Text = (words: Translation['paste']) => string;

export const fault = (text: Text) => ({ error: PASTE_WORDS.phrase(text) });

/** One way to read a text that has several. It is offered only if it gives a board. */
export const choice = (name: Text, reading: Reading<Position>): Choice<Position> | null =>
  'value' in reading
    ? { name: PASTE_WORDS.phrase(name), puzzle: reading.value, note: reading.note }
    : null;

/** A fault that the player can settle by choosing. */
export const ask = (question: Text, ...choices: (Choice<Position> | null)[]) => ({
  ...fault(question),
  choices: choices.filter((offered) => offered !== null),
});
