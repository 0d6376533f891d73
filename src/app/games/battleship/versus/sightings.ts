import { Square, squareCount } from '../../../board/geometry';
import { COVERED, WATER } from '../chart';
import type { Layout } from '../rules';
import { Sea } from './sea';

/** A hit on a ship that is still afloat, and so has no name yet. */
export const HIT = -3;

/** All that one side has been told of the other's waters. */
export interface Sightings {
  readonly sea: Sea;
  /** For each square: COVERED, WATER, HIT, or the index in the fleet of the ship that sank there. */
  readonly squares: readonly number[];
  /** In the order that they were fired. */
  readonly shots: readonly Square[];
}

export const noSightings = (sea: Sea): Sightings => ({
  sea,
  squares: Array<number>(squareCount(sea.size)).fill(COVERED),
  shots: [],
});

/** The referee: the one place where a hidden fleet answers a shot. */
export function afterShot(seen: Sightings, square: Square, layout: Layout): Sightings {
  const squares = [...seen.squares];
  const ship = layout.findIndex((hull) => hull.includes(square));
  squares[square] = ship < 0 ? WATER : HIT;
  if (layout[ship]?.every((at) => squares[at] === HIT)) {
    for (const at of layout[ship]) squares[at] = ship;
  }
  return { ...seen, squares, shots: [...seen.shots, square] };
}

export const isSunk = ({ squares }: Sightings, ship: number): boolean => squares.includes(ship);

export const afloat = (seen: Sightings): number[] =>
  seen.sea.ships.flatMap((_, ship) => (isSunk(seen, ship) ? [] : ship));

export const isAllSunk = (seen: Sightings): boolean => afloat(seen).length === 0;
