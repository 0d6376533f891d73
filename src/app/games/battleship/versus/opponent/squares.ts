import { Size, Square, squareCount } from '../../../../board/geometry';
import { Random } from '../../../../core/random';
import { Sightings } from '../sightings';

export const zeroBySquare = (size: Size): number[] => new Array<number>(squareCount(size)).fill(0);

export const squaresWhere = ({ squares }: Sightings, test: (shown: number) => boolean): Square[] =>
  squares.map((_, square) => square).filter((square) => test(squares[square]));

export const squaresShowing = (seen: Sightings, wanted: number): Square[] =>
  squaresWhere(seen, (shown) => shown === wanted);

/** Any square of the first list that has one. */
export function anyOfFirst(random: Random, ...lists: readonly (readonly Square[])[]): Square {
  const squares = lists.find(({ length }) => length > 0);
  if (!squares) throw new Error('No square is left to shoot.');
  return squares[random(squares.length)];
}
