import { range, Square } from '../../../grid/grid';
import { Chart, COVERED } from '../chart';
import { shipsAfloat } from './berths';
import { oddsOf } from './odds';
import { bestMiniSquare } from './mini-search';

export interface Advice {
  readonly square: Square;
  /** For each covered square, the chance from 0 to 1 of a ship. 0 for an uncovered square. */
  readonly odds: readonly number[];
  /** False when the odds are estimated. */
  readonly exact: boolean;
}

export function advise(chart: Chart): Advice {
  const afloat = shipsAfloat(chart);
  const found = oddsOf(afloat, chart.squares.length);
  const odds = found.odds.map((chance, square) => (chart.squares[square] === COVERED ? chance : 0));
  const square =
    chart.fleet === 'mini'
      ? bestMiniSquare(chart)
      : range(odds.length).reduce((best, next) => (odds[next] > odds[best] ? next : best));
  return { square, odds, exact: found.exact };
}
