import { columnOf, rowOf, Size, Square } from '../../../board/geometry';
import { Chart, COVERED, squaresLeftByShip } from '../chart';
import { Fleet, FleetName, FLEETS, placements } from '../fleets';

/** One place where a ship could lie. Its squares are in ascending order. */
export interface Berth {
  readonly squares: readonly Square[];
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

/** A ship that is not yet sunk, and the berths that are open to it. */
export interface Afloat {
  readonly length: number;
  readonly isHit: boolean;
  readonly berths: readonly Berth[];
}

export function berthOn(size: Size, squares: readonly Square[]): Berth {
  const [bow, stern] = [squares[0], squares[squares.length - 1]];
  return {
    squares,
    top: rowOf(size, bow),
    left: columnOf(size, bow),
    bottom: rowOf(size, stern),
    right: columnOf(size, stern),
  };
}

const berthsByShip = ({ size, ships }: Fleet) =>
  ships.map((ship) => placements(size, ship).map((squares) => berthOn(size, squares)));

const ALL_BERTHS: Readonly<Record<FleetName, readonly (readonly Berth[])[]>> = {
  mini: berthsByShip(FLEETS.mini),
  classic: berthsByShip(FLEETS.classic),
};

export const areApart = (a: Berth, b: Berth): boolean =>
  a.bottom < b.top || b.bottom < a.top || a.right < b.left || b.right < a.left;

function fits({ squares }: Chart, berth: Berth, ship: number, hits: number): boolean {
  let hitsInBerth = 0;
  for (const square of berth.squares) {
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
    const { length } = FLEETS[chart.fleet].ships[ship];
    const hits = length - left;
    const berths = ALL_BERTHS[chart.fleet][ship].filter((berth) => fits(chart, berth, ship, hits));
    return { length, isHit: hits > 0, berths };
  });
}

/** For each square, the chance that the ship is on it. Berths weigh the same by default. */
export function chancesOf(
  { berths }: Afloat,
  squareCount: number,
  weights?: readonly number[],
): number[] {
  const bySquare = new Array<number>(squareCount).fill(0);
  let total = 0;
  berths.forEach(({ squares }, index) => {
    const weight = weights ? weights[index] : 1;
    for (const square of squares) bySquare[square] += weight;
    total += weight;
  });
  // Dividing last makes a square of every berth exactly 1.
  return bySquare.map((weight) => weight / total);
}
