import { Chart, COVERED, shipSquaresLeft } from '../../src/app/games/battleship/chart';
import { FleetName } from '../../src/app/games/battleship/fleets';
import { chartAfter, Layout } from '../../src/app/games/battleship/rules';
import { shipsAfloat } from '../../src/app/games/battleship/solver/berths';
import { oddsOf } from '../../src/app/games/battleship/solver/odds';
import { Square } from '../../src/app/board/geometry';

export type Player = (chart: Chart) => Square;

export const firstLargest = (values: readonly number[]): number =>
  values.indexOf(Math.max(...values));

export const likeliestSquare: Player = (chart) => firstLargest(oddsOf(chart).odds);

/** More than all the placements on one square, so a ship that has been hit is finished first. */
export const HIT_SHIP_WEIGHT = 1000;

/** The usual method: the square under the most placements, with each ship placed on its own. */
export const densestSquare: Player = (chart) => {
  const density = chart.squares.map((shown) => (shown === COVERED ? 0 : -Infinity));
  for (const { isHit, berths } of shipsAfloat(chart)) {
    for (const { squares } of berths) {
      for (const square of squares) density[square] += isHit ? HIT_SHIP_WEIGHT : 1;
    }
  }
  return firstLargest(density);
};

export function shotsToWin(player: Player, fleet: FleetName, layout: Layout): number {
  const shots: Square[] = [];
  for (;;) {
    const chart = chartAfter(fleet, layout, shots);
    if (shipSquaresLeft(chart) === 0) return shots.length;
    const square = player(chart);
    if (chart.squares[square] !== COVERED) throw new Error(`Square ${square} is not covered.`);
    shots.push(square);
  }
}
