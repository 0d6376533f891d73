import { neighbors, range, Square } from '../../../board/geometry';
import { COVERED, WATER } from '../chart';
import { clash, placesIn } from './layouts';
import { HIT, isSunk, Sightings } from './sightings';

/** The covered squares next to a hit, where a ship that is afloat could lie across both. */
export function besideHits(seen: Sightings): Square[] {
  const { squares, sea } = seen;
  const isHit = (square: Square) => squares[square] === HIT;
  const isCovered = (square: Square) => squares[square] === COVERED;
  const struck = range(squares.length).filter((at) => !isCovered(at) && squares[at] !== WATER);
  const fits = (hull: readonly Square[]) =>
    hull.some(isHit) &&
    hull.every((at) => isHit(at) || isCovered(at)) &&
    !clash(
      sea.size,
      hull,
      struck.filter((at) => !hull.includes(at)),
      sea.apart,
    );
  const found = placesIn(sea)
    .filter((_, ship) => !isSunk(seen, ship))
    .flatMap((places) => places.filter(fits))
    .flatMap((hull) =>
      hull
        .filter(isHit)
        .flatMap((hit) => neighbors(sea.size, hit).filter((at) => hull.includes(at))),
    );
  return [...new Set(found)].filter(isCovered);
}
