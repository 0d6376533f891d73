import { neighbors, range, Square } from '../../../board/geometry';
import { COVERED, WATER } from '../chart';
import { clash, PLACES } from './layouts';
import { HIT, isSunk, Sightings, SIZE } from './sightings';

/** The covered squares next to a hit, where a ship that is afloat could lie across both. */
export function besideHits(seen: Sightings): Square[] {
  const { squares, apart } = seen;
  const isHit = (square: Square) => squares[square] === HIT;
  const isCovered = (square: Square) => squares[square] === COVERED;
  const struck = range(squares.length).filter((at) => !isCovered(at) && squares[at] !== WATER);
  const fits = (hull: readonly Square[]) =>
    hull.some(isHit) &&
    hull.every((at) => isHit(at) || isCovered(at)) &&
    !clash(
      hull,
      struck.filter((at) => !hull.includes(at)),
      apart,
    );
  const found = PLACES.filter((_, ship) => !isSunk(seen, ship))
    .flatMap((places) => places.filter(fits))
    .flatMap((hull) =>
      hull.filter(isHit).flatMap((hit) => neighbors(SIZE, hit).filter((at) => hull.includes(at))),
    );
  return [...new Set(found)].filter(isCovered);
}
