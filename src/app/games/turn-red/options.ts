import { isColor } from '../../core/color';
import { Color } from '../../board/ink';
import { isWhole } from '../../core/format';
import { MAX_SIDE, MIN_SIDE } from '../../core/sizes';
import { OptionSet } from '../../preferences/option-set';
import { isRuleName, RULE_SETS, RuleName } from './rules';

export interface Options {
  readonly goalColor: Color;
  readonly otherColor: Color;
  readonly thirdColor: Color;
  /** For the next deal. The rules in play are in the position. */
  readonly rules: RuleName;
  readonly rows: number;
  readonly columns: number;
  readonly shuffleMoves: number;
}

const defaults: Options = {
  goalColor: '#f0524f',
  otherColor: '#0f2f86',
  thirdColor: '#f6f0a8',
  rules: 'classic',
  rows: 10,
  columns: 10,
  shuffleMoves: 10,
};

/** The wanted color, or if that is taken, a default one that is not. */
const spare = (wanted: Color, ...taken: Color[]): Color =>
  [wanted, defaults.otherColor, defaults.goalColor, defaults.thirdColor].filter(
    (color) => !taken.includes(color),
  )[0];

export const OPTIONS: OptionSet<Options> = {
  defaults,
  checks: {
    goalColor: isColor,
    otherColor: isColor,
    thirdColor: isColor,
    rules: isRuleName,
    rows: isWhole(MIN_SIDE, MAX_SIDE),
    columns: isWhole(MIN_SIDE, MAX_SIDE),
    shuffleMoves: isWhole(1, MAX_SIDE ** 2),
  },
  mend(options) {
    const { minSide, maxSide } = RULE_SETS[options.rules];
    const [rows, columns] = [options.rows, options.columns].map((side) =>
      Math.max(minSide, Math.min(side, maxSide)),
    );
    const otherColor = spare(options.otherColor, options.goalColor);
    return {
      ...options,
      otherColor,
      thirdColor: spare(options.thirdColor, options.goalColor, otherColor),
      rows,
      columns,
      shuffleMoves: Math.min(options.shuffleMoves, rows * columns),
    };
  },
};
