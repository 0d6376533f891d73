import { Size } from '../../../board/geometry';
import { recut } from '../../../core/recut';
import type { PuzzleEditor } from '../../../contracts/puzzle-editor';
import { TURN_RED } from '../game';
import { isSolved, Position, RULE_SETS, RuleName } from '../rules';
import { readFlipId } from './flip-id';
import { readFlipSave } from './flip-save';
import { readPicture } from './picture';
import { PASTE_WORDS } from './words';

const FIRST_SIZE: Size = { rows: 5, columns: 5 };

/** A board under these rules, with as much of `from` as fits on it. */
export const reshaped = (rules: RuleName, size: Size, from?: Position): Position => ({
  rules,
  size,
  steps: recut(from?.steps ?? [], from?.size ?? size, size, 0).map((step) =>
    Math.min(step, RULE_SETS[rules].colors - 1),
  ),
});

/** Its setting is the rules for text that names none. */
export const EDITOR: PuzzleEditor<Position, RuleName> = {
  forms: PASTE_WORDS.phrase((words) => `${words.forms} ${words.symbols}`),
  howToDraw: PASTE_WORDS.phrase((words) => words.howToDraw),
  firstSetting: TURN_RED.options.defaults.rules,

  read: (text, rules) => readFlipSave(text) ?? readFlipId(text) ?? readPicture(text, rules),
  blank: (rules) => reshaped(rules, FIRST_SIZE),
  sides: ({ rules }) => RULE_SETS[rules],
  resize: ({ rules }, size, uncropped) => reshaped(rules, size, uncropped),
  empty: ({ rules, size }) => reshaped(rules, size),
  press: (position, square) => ({
    ...position,
    steps: position.steps.with(
      square,
      (position.steps[square] + 1) % RULE_SETS[position.rules].colors,
    ),
  }),
  lacks: (position) =>
    isSolved(position) ? PASTE_WORDS.phrase((words) => words.allFinished) : null,
};
