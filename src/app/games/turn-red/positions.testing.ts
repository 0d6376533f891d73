import fc from 'fast-check';
import { range, Size, squareCount } from '../../core/grid';
import { parseSquare } from '../../core/square-names';
import { seededRandom } from '../../core/random';
import { anySeed, anySize } from '../../core/seeded.testing';
import { deal, Position } from './rules';

/** Rows are split by spaces, and `#` is a square to fix. */
export function board(drawing: string): Position {
  const rows = drawing.split(' ');
  return {
    size: { rows: rows.length, columns: rows[0].length },
    unfinished: [...rows.join('')].map((symbol) => symbol === '#'),
  };
}

export function picture({ size, unfinished }: Position): string {
  const symbols = unfinished.map((isUnfinished) => (isUnfinished ? '#' : '.')).join('');
  return range(size.rows)
    .map((row) => symbols.slice(row * size.columns, (row + 1) * size.columns))
    .join(' ');
}

export const square = (name: string, size: Size = { rows: 3, columns: 3 }) =>
  Number(parseSquare(size, name));

export const anyDeal = fc
  .tuple(anySize, fc.nat(), anySeed)
  .map(([size, moves, seed]) => deal(size, 1 + (moves % squareCount(size)), seededRandom(seed)));
