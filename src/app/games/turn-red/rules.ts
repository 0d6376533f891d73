import { neighbors, Size, Square, squareCount } from '../../core/grid';
import { drawDistinct, Random } from '../../core/random';

export interface Position {
  readonly size: Size;
  /** True for each square that is not yet the goal color. */
  readonly unfinished: readonly boolean[];
}

/** Squares to press, in ascending order. */
export type Solution = readonly Square[];

export const solvedPosition = (size: Size): Position => ({
  size,
  unfinished: new Array<boolean>(squareCount(size)).fill(false),
});

export const flippedBy = (size: Size, square: Square): Square[] => [
  square,
  ...neighbors(size, square),
];

export function pressAll({ size, unfinished }: Position, squares: readonly Square[]): Position {
  const next = [...unfinished];
  for (const square of squares) {
    for (const flipped of flippedBy(size, square)) next[flipped] = !next[flipped];
  }
  return { size, unfinished: next };
}

export const press = (position: Position, square: Square): Position => pressAll(position, [square]);

export const isSolved = (position: Position): boolean => !position.unfinished.includes(true);

export const countUnfinished = (position: Position): number =>
  position.unfinished.filter(Boolean).length;

/**
 * Presses `shuffleMoves` distinct squares of a solved board. On some sizes a set of presses cancels
 * out, so it draws again. That ends: no two squares flip the same set, so swapping one press spoils
 * the cancellation; and pressing every square flips each corner three times.
 */
export function deal(size: Size, shuffleMoves: number, random: Random): Position {
  for (;;) {
    const presses = drawDistinct(random, squareCount(size), shuffleMoves);
    const position = pressAll(solvedPosition(size), presses);
    if (!isSolved(position)) return position;
  }
}
