import { columnOf, isOnBoard, range, rowOf, squareAt, squareCount } from '../../../board/geometry';
import type { PuzzleEditor } from '../../../contracts/puzzle-editor';
import { TURN_RED } from '../game';
import { isRuleName, Position, RULE_NAMES, RULE_SETS, RuleName } from '../rules';
import { TURN_RED_WORDS } from '../words';
import { readFlipId } from './flip-id';
import { readFlipSave } from './flip-save';
import { readPicture } from './picture';
import { PASTE_WORDS } from './words';

const named = (rules: string): RuleName =>
  isRuleName(rules) ? rules : TURN_RED.options.defaults.rules;

export const EDITOR: PuzzleEditor<Position> = {
  ruleSets: RULE_NAMES.map((key) => ({
    ...RULE_SETS[key],
    key,
    title: TURN_RED_WORDS.phrase((words) => words.ruleTitles[key]),
  })),
  legend: PASTE_WORDS.phrase((words) => words.symbols),

  read: (text, rules) => readFlipSave(text) ?? readFlipId(text) ?? readPicture(text, named(rules)),

  reshape(name, size, from) {
    const rules = named(name);
    const steps = range(squareCount(size)).map((square) => {
      const [row, column] = [rowOf(size, square), columnOf(size, square)];
      if (!from || !isOnBoard(from.size, row, column)) return 0;
      return Math.min(from.steps[squareAt(from.size, row, column)], RULE_SETS[rules].colors - 1);
    });
    return { rules, size, steps };
  },

  recolor: (position, square) => ({
    ...position,
    steps: position.steps.map((step, at) =>
      at === square ? (step + 1) % RULE_SETS[position.rules].colors : step,
    ),
  }),
};
