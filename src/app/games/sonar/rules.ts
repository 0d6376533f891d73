import { Extent, squaresCovered } from '../../board/extent';
import { Square } from '../../board/geometry';
import { givenMarks, Mark, squaresOf } from './puzzle';
import { survey } from './survey';
import { Marked, Move, Sheet, Sonar } from './types';

export const NEXT_MARK: Record<Mark, Mark> = { unknown: 'water', water: 'ship', ship: 'unknown' };

export const begin = (puzzle: Sheet): Marked => ({ puzzle, marks: givenMarks(puzzle) });

export const known = (position: Marked): Sonar['known'] => ({ ...position, ...survey(position) });

/** Null for a move that would change a given. */
export function apply({ puzzle, marks }: Marked, { squares, mark }: Move): Marked | null {
  if (squares.some((square) => puzzle.givens[square])) return null;
  return { puzzle, marks: marks.map((was, square) => (squares.includes(square) ? mark : was)) };
}

/** A move over several squares leaves alone those that have a mark, unless it clears them. */
export function spread(position: Marked, mark: Mark, square: Square, extent: Extent): Move {
  const { puzzle, marks } = position;
  const squares = squaresCovered(puzzle.size, square, extent).filter(
    (at) => !puzzle.givens[at] && (marks[at] === 'unknown') !== (mark === 'unknown'),
  );
  return { squares, mark };
}

/** A drag carries on a ship that it starts from. Any other, and a press on a clue, brings water. */
export function paint(position: Marked, square: Square, extent: Extent): Move {
  const isShip = typeof extent === 'number' && position.marks[square] === 'ship';
  return spread(position, isShip ? 'ship' : 'water', square, extent);
}

/** Of a square's two lines, one that has all its ships and squares to fill, or else its row. */
export function lineToFill({ puzzle, marks, tallies }: Sonar['known'], square: Square) {
  const unfilled = tallies.filter((line) => {
    const squares = squaresOf(puzzle.size, line);
    return squares.includes(square) && squares.some((at) => marks[at] === 'unknown');
  });
  return unfilled.find(({ status }) => status === 'met')?.kind ?? 'row';
}
