import { Square } from '../../../board/geometry';
import { Chart } from '../chart';
import { FleetName } from '../fleets';
import { bestClassicSquare } from './classic-choice';
import { bestMiniSquare } from './mini-search';
import { Odds, oddsOf } from './odds';

export interface Advice extends Odds {
  readonly square: Square;
}

const BEST_SQUARE: Readonly<Record<FleetName, (chart: Chart) => Square>> = {
  mini: bestMiniSquare,
  classic: bestClassicSquare,
};

/** The square to try next on an unfinished chart. The same chart always gets the same square. */
export const hintFor = (chart: Chart): Square => BEST_SQUARE[chart.fleet](chart);

export const advise = (chart: Chart): Advice => ({ square: hintFor(chart), ...oddsOf(chart) });
