import { squareCount } from '../../board/geometry';
import { FleetName, FLEETS } from './fleets';

export const COVERED = -2;
export const WATER = -1;

/** All that the player knows. It says nothing of what lies under a covered square. */
export interface Chart {
  readonly fleet: FleetName;
  /** For each square: COVERED, WATER, or the index in the fleet of the ship that was hit. */
  readonly squares: readonly number[];
}

export const coveredChart = (fleet: FleetName): Chart => ({
  fleet,
  squares: Array<number>(squareCount(FLEETS[fleet].size)).fill(COVERED),
});

/** For each ship, how many of its squares are still covered. */
export const squaresLeftByShip = ({ fleet, squares }: Chart): number[] =>
  FLEETS[fleet].ships.map(
    ({ length }, ship) => length - squares.filter((found) => found === ship).length,
  );

export const shipSquaresLeft = (chart: Chart): number =>
  squaresLeftByShip(chart).reduce((sum, left) => sum + left);

export const isCleared = (chart: Chart): boolean => shipSquaresLeft(chart) === 0;
