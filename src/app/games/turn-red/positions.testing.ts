import fc from 'fast-check';
import { range, Size, squareCount } from '../../board/geometry';
import { parseSquare } from '../../core/square-names';
import { seededRandom } from '../../core/random';
import { anySeed, anySize } from '../../core/seeded.testing';
import { deal, Position, RULE_NAMES, RULE_SETS, RuleName } from './rules';

const SYMBOLS = '.#2';

/** Rows are split by spaces, `#` is the other color, and `2` is the third. */
export function board(drawing: string, rules: RuleName = 'classic'): Position {
  const rows = drawing.split(' ');
  return {
    rules,
    size: { rows: rows.length, columns: rows[0].length },
    steps: [...rows.join('')].map((symbol) => SYMBOLS.indexOf(symbol)),
  };
}

export function picture({ size, steps }: Position): string {
  const symbols = steps.map((step) => SYMBOLS[step]).join('');
  return range(size.rows)
    .map((row) => symbols.slice(row * size.columns, (row + 1) * size.columns))
    .join(' ');
}

export const square = (name: string, size: Size = { rows: 3, columns: 3 }) =>
  parseSquare(size, name) ?? NaN;

export const anyDeal = fc
  .tuple(anySize, fc.nat(), anySeed)
  .map(([size, moves, seed]) => deal(size, 1 + (moves % squareCount(size)), seededRandom(seed)));

export const anyDealUnder = (rules: RuleName, maxSide = RULE_SETS[rules].maxSide) => {
  const side = fc.integer({ min: RULE_SETS[rules].minSide, max: maxSide });
  return fc
    .tuple(side, side, fc.nat(), anySeed)
    .map(([rows, columns, moves, seed]) =>
      deal({ rows, columns }, 1 + (moves % (rows * columns)), seededRandom(seed), rules),
    );
};

export const anyRulesDeal = fc.oneof(...RULE_NAMES.map((rules) => anyDealUnder(rules)));
