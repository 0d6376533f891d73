import fc from 'fast-check';
import { range, Size, squareCount } from '../../../board/geometry';
import { MIN_SIDE } from '../../../core/sizes';
import { flippedBy, Position, RuleName } from '../rules';

export const SMALL_SIZES: readonly Size[] = [2, 3, 4].flatMap((rows) =>
  [2, 3, 4].map((columns) => ({ rows, columns })),
);

export function sizes(longestSide: number): fc.Arbitrary<Size> {
  const side = fc.integer({ min: MIN_SIDE, max: longestSide });
  return fc.record({ rows: side, columns: side });
}

export const allBlue = (side: number, rules: RuleName = 'classic'): Position => ({
  rules,
  size: { rows: side, columns: side },
  steps: new Array<number>(side * side).fill(1),
});

/** `board` has one bit a square. */
export const positionOf = (size: Size, board: number): Position => ({
  rules: 'classic',
  size,
  steps: range(squareCount(size)).map((square) => (board >>> square) & 1),
});

/** Tries every set of presses. A board that none of them solves gets Infinity. */
export function fewestPressesByBoard(size: Size): Float32Array {
  const fewest = new Float32Array(2 ** squareCount(size)).fill(Infinity);
  const flips = range(squareCount(size)).map((square) =>
    flippedBy(size, square).reduce((bits, flipped) => bits | (1 << flipped), 0),
  );
  const pressFrom = (first: number, board: number, presses: number): void => {
    fewest[board] = Math.min(fewest[board], presses);
    for (let square = first; square < flips.length; square++) {
      pressFrom(square + 1, board ^ flips[square], presses + 1);
    }
  };
  pressFrom(0, 0, 0);
  return fewest;
}
