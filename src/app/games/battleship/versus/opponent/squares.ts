import { range, Square, squareCount } from '../../../../board/geometry';
import { Random } from '../../../../core/random';
import { Sightings, SIZE } from '../sightings';

export const SQUARE_COUNT = squareCount(SIZE);
export const SQUARES: readonly Square[] = range(SQUARE_COUNT);

export const zeroBySquare = (): number[] => new Array<number>(SQUARE_COUNT).fill(0);

export const squaresShowing = ({ squares }: Sightings, shown: number): Square[] =>
  SQUARES.filter((square) => squares[square] === shown);

/** Any square of the first list that has one. */
export function anyOfFirst(random: Random, ...lists: readonly (readonly Square[])[]): Square {
  const squares = lists.find(({ length }) => length > 0);
  if (!squares) throw new Error('No square is left to shoot.');
  return squares[random(squares.length)];
}
