import { Size, Square, squareCount } from '../../../../board/geometry';
import { Random } from '../../../../core/random';
import { Sightings } from '../sightings';

export const zeroBySquare = (size: Size): number[] => new Array<number>(squareCount(size)).fill(0);

export function squaresWhere({ squares }: Sightings, test: (shown: number) => boolean): Square[] {
  const found: Square[] = [];
  for (let at = 0; at < squares.length; at++) if (test(squares[at])) found.push(at);
  return found;
}

export const squaresShowing = (seen: Sightings, wanted: number): Square[] =>
  squaresWhere(seen, (shown) => shown === wanted);

/** Any square of the first list that has one. */
export function anyOfFirst(random: Random, ...lists: readonly (readonly Square[])[]): Square {
  const squares = lists.find(({ length }) => length > 0);
  if (!squares) throw new Error('No square is left to shoot.');
  return squares[random(squares.length)];
}
