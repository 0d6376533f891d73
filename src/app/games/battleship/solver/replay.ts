import { Square } from '../../../board/geometry';
import { shipSquaresLeft } from '../chart';
import { chartAfter, layoutOf, Puzzle } from '../rules';
import { hintFor } from './coach';

/** Plays the puzzle by hints alone. This referee sees the layout; the coach sees only the chart. */
export function clicksWithHints(puzzle: Puzzle): number {
  const layout = layoutOf(puzzle);
  const clicks: Square[] = [];
  for (;;) {
    const chart = chartAfter(puzzle.fleet, layout, clicks);
    if (shipSquaresLeft(chart) === 0) return clicks.length;
    clicks.push(hintFor(chart));
  }
}
