import { Square } from '../../board/geometry';
import { seededRandom } from '../../core/random';
import { Chart, COVERED, coveredChart, WATER } from './chart';
import { FleetName, FLEETS, placements } from './fleets';

export interface Puzzle {
  readonly fleet: FleetName;
  readonly seed: number;
}

/** The squares of each ship, in the fleet's order. */
export type Layout = readonly (readonly Square[])[];

/**
 * Places every ship at once and starts over on any overlap, which makes all layouts equally likely.
 * Retrying only the ship that collided would not.
 */
export function layoutOf({ fleet, seed }: Puzzle): Layout {
  const { size, ships } = FLEETS[fleet];
  const random = seededRandom(seed);
  const choices = ships.map((ship) => placements(size, ship));
  for (;;) {
    const layout = choices.map((options) => options[random(options.length)]);
    const taken = layout.flat();
    if (new Set(taken).size === taken.length) return layout;
  }
}

function foundAt(layout: Layout, square: Square): number {
  const ship = layout.findIndex((placed) => placed.includes(square));
  return ship < 0 ? WATER : ship;
}

export function chartAfter(fleet: FleetName, layout: Layout, clicks: readonly Square[]): Chart {
  const squares = [...coveredChart(fleet).squares];
  for (const square of clicks) squares[square] = foundAt(layout, square);
  return { fleet, squares };
}

/** The hidden ships, and what has been found of them. */
export interface Hunt {
  readonly layout: Layout;
  readonly chart: Chart;
}

/** Null for a square that is already uncovered. */
export function uncover({ layout, chart }: Hunt, square: Square): Hunt | null {
  if (chart.squares[square] !== COVERED) return null;
  return {
    layout,
    chart: { ...chart, squares: chart.squares.with(square, foundAt(layout, square)) },
  };
}
