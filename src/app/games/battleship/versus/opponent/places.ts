import { isOnBoard, range, Square, squareAt } from '../../../../board/geometry';
import { COVERED, coveredChart } from '../../chart';
import type { Layout } from '../../rules';
import { Berth, shipsAfloat } from '../../solver/berths';
import { HIT, Sightings, SIZE } from '../sightings';
import { SQUARE_COUNT, SQUARES } from './squares';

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

/** The worker lists these as it starts, for solo hints too, so it looks only next to the ship. */
const rimOf = ({ squares, top, left, bottom, right }: Berth): Square[] =>
  range(bottom - top + 3)
    .flatMap((down) => range(right - left + 3).map((across) => [top - 1 + down, left - 1 + across]))
    .filter(([row, column]) => isOnBoard(SIZE, row, column))
    .map(([row, column]) => squareAt(SIZE, row, column))
    .filter((square) => !squares.includes(square));

export const PLACES_BY_SHIP: readonly (readonly Place[])[] = shipsAfloat(
  coveredChart('classic'),
).map(({ berths }, ship) =>
  berths.map((berth, index) => {
    const { squares, top, left, bottom, right } = berth;
    const [hull, rim] = [maskOf(squares), maskOf(rimOf(berth))];
    return { squares, top, left, bottom, right, ship, index, hull, rim };
  }),
);

/** Tests that a place is clear of water and wrecks and, if ships keep apart, of others' hits. */
export function openTo({ squares, apart }: Sightings): (place: Place) => boolean {
  const closed = maskOf(SQUARES.filter((at) => squares[at] !== COVERED && squares[at] !== HIT));
  const untouchable = maskOf(
    apart ? SQUARES.filter((at) => squares[at] === HIT || squares[at] >= 0) : [],
  );
  return ({ hull, rim }) => !meet(hull, closed) && !(apart && meet(rim, untouchable));
}

const endsOf = (hull: readonly Square[]) => Math.min(...hull) * SQUARE_COUNT + Math.max(...hull);
const PLACES_BY_ENDS = PLACES_BY_SHIP.map(
  (places) => new Map(places.map((place) => [endsOf(place.squares), place])),
);

export const placesOf = (layout: Layout): Place[] =>
  PLACES_BY_ENDS.flatMap((byEnds, ship) => byEnds.get(endsOf(layout[ship])) ?? []);
