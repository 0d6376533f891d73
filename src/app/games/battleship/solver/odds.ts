import { Chart, COVERED } from '../chart';
import { estimateBerthWeights } from './berth-weights';
import { Afloat, chancesOf, shipsAfloat } from './berths';
import { countLayouts, withoutDeadBerths } from './layouts';

export interface Odds {
  /** For each covered square, the chance from 0 to 1 of a ship. 0 for an uncovered square. */
  readonly odds: readonly number[];
  /** False when the odds are estimated. */
  readonly exact: boolean;
}

/** A limit on work, not on time, so that a chart gets the same odds on every computer. */
const COUNTING_BUDGET = 1_000_000;
/** Overlaps seldom thin out more combinations of berths than this to within the budget. */
const MOST_COMBINATIONS_TO_TRY = 30 * COUNTING_BUDGET;

function countedOdds(afloat: readonly Afloat[], squareCount: number): number[] | null {
  const combinations = afloat.reduce((product, { berths }) => product * berths.length, 1);
  if (combinations > MOST_COMBINATIONS_TO_TRY) return null;
  const counts = countLayouts(afloat, squareCount, COUNTING_BUDGET);
  return counts && counts.bySquare.map((layouts) => layouts / counts.total);
}

function estimatedOdds(afloat: readonly Afloat[], squareCount: number): number[] {
  const oddsByShip = estimateBerthWeights(afloat, squareCount).map((weights, ship) =>
    chancesOf(afloat[ship], squareCount, weights),
  );
  return oddsByShip.reduce((sums, odds) =>
    sums.map((sum, square) => Math.min(1, sum + odds[square])),
  );
}

export function oddsOf(chart: Chart): Odds {
  const afloat = withoutDeadBerths(shipsAfloat(chart));
  const counted = countedOdds(afloat, chart.squares.length);
  const odds = counted ?? estimatedOdds(afloat, chart.squares.length);
  return {
    odds: odds.map((chance, square) => (chart.squares[square] === COVERED ? chance : 0)),
    exact: counted !== null,
  };
}
