/*
 * The method that people use. A press clears the square above it, or under Diagonal the one above and
 * to the left, and spoils nothing before that. So a board can be cleared in reading order, but for the
 * squares that have no such press. What is left there depends only on the board and on the presses of
 * the squares that clearing never uses.
 *
 *     Rules                    Never pressed              Left
 *     Classic, Three colors    the top row                the bottom row
 *     Wrap-around              the top and bottom rows    the last two rows
 *     Diagonal                 the top and left edges     the bottom and right edges
 */
import { columnOf, range, rowOf, Square, squareAt, squareCount } from '../../../board/geometry';
import { Position, pressAll } from '../rules';

export type Variant = Pick<Position, 'rules' | 'size'>;

/** Squares that no press outside them can reach. Diagonal has two such parts, and the others one. */
export interface Part {
  readonly squares: readonly Square[];
  /** The press that clears each square that has one, in reading order. */
  readonly clearers: ReadonlyMap<Square, Square>;
  /** The squares that clearing never presses. */
  readonly openers: readonly Square[];
}

function clearerOf({ rules, size }: Variant, square: Square): Square | null {
  const row = rowOf(size, square) + 1;
  const column = columnOf(size, square) + (rules === 'diagonal' ? 1 : 0);
  // Where edges touch, a press in the bottom row would spoil the top one.
  const rows = size.rows - (rules === 'wrap' ? 1 : 0);
  return row < rows && column < size.columns ? squareAt(size, row, column) : null;
}

export function partsOf(variant: Variant): Part[] {
  const { rules, size } = variant;
  const parts = rules === 'diagonal' ? 2 : 1;
  return range(parts).map((part) => {
    const squares = range(squareCount(size)).filter(
      (square) => (rowOf(size, square) + columnOf(size, square)) % parts === part,
    );
    const clearers = new Map<Square, Square>();
    for (const square of squares) {
      const clearer = clearerOf(variant, square);
      if (clearer !== null) clearers.set(square, clearer);
    }
    const used = new Set(clearers.values());
    return { squares, clearers, openers: squares.filter((square) => !used.has(square)) };
  });
}

/** The next square that clearing would finish, with the press that does it. */
export const nextToClear = ({ steps }: Position, { clearers }: Part) =>
  [...clearers].find(([square]) => steps[square]);

/** Clears all that can be cleared. */
export function clear(start: Position, { clearers }: Part) {
  const presses: Square[] = [];
  let position = start;
  for (const [square, clearer] of clearers) {
    const needed = new Array<Square>(position.steps[square]).fill(clearer);
    if (needed.length > 0) position = pressAll(position, needed);
    presses.push(...needed);
  }
  return { position, presses };
}
