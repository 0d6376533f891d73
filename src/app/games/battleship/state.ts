import { Square } from '../../core/grid';
import type { Attempt } from '../../engine/progress';
import { Chart, shipSquaresLeft } from './chart';
import { chartAfter, layoutOf, Puzzle } from './rules';

/** A game of Battleship. */
export interface State {
  readonly attempt: Attempt;
  readonly puzzle: Puzzle;
  readonly clicks: readonly Square[];
  readonly chart: Chart;
}

export const stateAfter = (
  puzzle: Puzzle,
  attempt: Attempt,
  clicks: readonly Square[] = [],
): State => ({
  attempt,
  puzzle,
  clicks,
  chart: chartAfter(puzzle.fleet, layoutOf(puzzle), clicks),
});

export const uncover = ({ puzzle, attempt, clicks }: State, square: Square): State =>
  stateAfter(puzzle, attempt, [...clicks, square]);

export const isWon = ({ chart }: State): boolean => shipSquaresLeft(chart) === 0;

export const isInProgress = (state: State): boolean => state.clicks.length > 0 && !isWon(state);
