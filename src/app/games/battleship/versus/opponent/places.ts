import { Size, Square, squareAt } from '../../../../board/geometry';
import { COVERED } from '../../chart';
import type { Layout } from '../../rules';
import { Berth, berthOn } from '../../solver/berths';
import { placesIn } from '../layouts';
import { perSea, Sea } from '../sea';
import { HIT, Sightings } from '../sightings';
import { squaresWhere } from './squares';

/** A set of squares, in four words of 32 bits. */
export type Mask = Int32Array;

export function maskOf(squares: readonly Square[]): Mask {
  const mask = new Int32Array(4);
  for (const square of squares) mask[square >> 5] |= 1 << (square & 31);
  return mask;
}

export const meet = (a: Mask, b: Mask): boolean =>
  ((a[0] & b[0]) | (a[1] & b[1]) | (a[2] & b[2]) | (a[3] & b[3])) !== 0;

/** A berth, with what it takes to test and weigh it quickly. */
export interface Place extends Berth {
  readonly ship: number;
  /** Its position among the places of its ship. */
  readonly index: number;
  readonly hull: Mask;
  /** The squares that touch it, corners included. */
  readonly rim: Mask;
}

function rimOf(size: Size, { squares, top, left, bottom, right }: Berth): Square[] {
  const near: Square[] = [];
  for (let row = Math.max(top - 1, 0); row < Math.min(bottom + 2, size.rows); row++)
    for (let column = Math.max(left - 1, 0); column < Math.min(right + 2, size.columns); column++)
      near.push(squareAt(size, row, column));
  return near.filter((square) => !squares.includes(square));
}

export const placesByShip = perSea((sea): readonly (readonly Place[])[] =>
  placesIn(sea).map((hulls, ship) =>
    hulls.map((squares, index) => {
      const berth = berthOn(sea.size, squares);
      const { top, left, bottom, right } = berth;
      const [hull, rim] = [maskOf(squares), maskOf(rimOf(sea.size, berth))];
      return { squares, top, left, bottom, right, ship, index, hull, rim };
    }),
  ),
);

/** Tests that a place is clear of water and wrecks and, if ships keep apart, of others' hits. */
export function openTo(seen: Sightings): (place: Place) => boolean {
  const { apart } = seen.sea;
  const closed = maskOf(squaresWhere(seen, (shown) => shown !== COVERED && shown !== HIT));
  const untouchable = maskOf(
    apart ? squaresWhere(seen, (shown) => shown === HIT || shown >= 0) : [],
  );
  return ({ hull, rim }) => !meet(hull, closed) && !(apart && meet(rim, untouchable));
}

const endsOf = (hull: readonly Square[]) => (Math.min(...hull) << 8) + Math.max(...hull);
const placesByEnds = perSea((sea) =>
  placesByShip(sea).map((places) => new Map(places.map((place) => [endsOf(place.squares), place]))),
);

export function placesOf(sea: Sea, layouts: readonly Layout[]): Place[][] {
  const byShip = placesByEnds(sea);
  return layouts.map((layout) => byShip.flatMap((by, ship) => by.get(endsOf(layout[ship])) ?? []));
}
