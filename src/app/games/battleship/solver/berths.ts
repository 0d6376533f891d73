import { Square } from '../../../grid/grid';
import { Chart, COVERED, squaresLeftByShip } from '../chart';
import { Fleet, FleetName, FLEETS, placements } from '../fleets';

/** One place where a ship could lie: its squares, in ascending order. */
export type Berth = readonly Square[];

/** A ship that is not yet sunk, and every berth that the chart leaves open to it. */
export interface Afloat {
  readonly ship: number;
  readonly isHit: boolean;
  readonly berths: readonly Berth[];
}

const berthsByShip = ({ size, ships }: Fleet) => ships.map((ship) => placements(size, ship));

const ALL_BERTHS: Readonly<Record<FleetName, readonly (readonly Berth[])[]>> = {
  mini: berthsByShip(FLEETS.mini),
  classic: berthsByShip(FLEETS.classic),
};

function fits({ squares }: Chart, berth: Berth, ship: number, hits: number): boolean {
  let hitsInBerth = 0;
  for (const square of berth) {
    if (squares[square] === ship) hitsInBerth++;
    else if (squares[square] !== COVERED) return false;
  }
  return hitsInBerth === hits;
}

/**
 * A hit names its ship, so the chart constrains each ship on its own. The only rule that this
 * leaves out is that two ships cannot share a square.
 */
export function shipsAfloat(chart: Chart): Afloat[] {
  return squaresLeftByShip(chart).flatMap((left, ship) => {
    if (left === 0) return [];
    const hits = FLEETS[chart.fleet].ships[ship].length - left;
    const berths = ALL_BERTHS[chart.fleet][ship].filter((berth) => fits(chart, berth, ship, hits));
    return { ship, isHit: hits > 0, berths };
  });
}

/** How many ways there are to give each ship a berth, overlaps included. */
export const combinationCount = (afloat: readonly Afloat[]): number =>
  afloat.reduce((product, { berths }) => product * berths.length, 1);

/** Visits each way to berth all the ships without overlap. `chosen` is reused between visits. */
export function forEachLayout(
  afloat: readonly Afloat[],
  squareCount: number,
  visit: (chosen: readonly Berth[]) => void,
): void {
  const taken = new Uint8Array(squareCount);
  const chosen: Berth[] = [];
  const placeFrom = (next: number): void => {
    if (next === afloat.length) return visit(chosen);
    for (const berth of afloat[next].berths) {
      if (berth.some((square) => taken[square])) continue;
      chosen[next] = berth;
      for (const square of berth) taken[square] = 1;
      placeFrom(next + 1);
      for (const square of berth) taken[square] = 0;
    }
  };
  placeFrom(0);
}
