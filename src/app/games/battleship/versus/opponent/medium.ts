import {
  columnOf,
  Direction,
  DIRECTIONS,
  neighbor,
  rowOf,
  Square,
} from '../../../../board/geometry';
import { Random } from '../../../../core/random';
import { COVERED } from '../../chart';
import { clash } from '../layouts';
import { HIT, Sightings } from '../sightings';
import { anyOfFirst, squaresShowing, squaresWhere } from './squares';

/** How many hits lie in an unbroken line from a square, in one direction. */
function hitsInLine(seen: Sightings, square: Square, direction: Direction): number {
  const next = neighbor(seen.sea.size, square, direction);
  return next !== null && seen.squares[next] === HIT ? 1 + hitsInLine(seen, next, direction) : 0;
}

/**
 * A careful adult: it extends a line of hits, or tries beside a lone one, or else hunts on the
 * checkerboard color of its first shot. It knows the rule about touching, and counts nothing.
 */
export function mediumShot(seen: Sightings, random: Random): Square {
  const { size, apart } = seen.sea;
  const colorOf = (square: Square) => (rowOf(size, square) + columnOf(size, square)) % 2;
  const shunned = squaresWhere(seen, (shown) => apart && shown >= 0);
  // A salvo can have more shots than there are squares worth one.
  const covered = squaresShowing(seen, COVERED);
  const open = covered.filter((square) => !clash(size, [square], shunned, true));
  const atEndOf = (hits: number) =>
    open.filter((square) => DIRECTIONS.some((way) => hitsInLine(seen, square, way) >= hits));
  const [first] = seen.shots;
  const onPattern = open.filter(
    (square) => seen.shots.length > 0 && colorOf(square) === colorOf(first),
  );
  return anyOfFirst(random, atEndOf(2), atEndOf(1), onPattern, open, covered);
}
