import fc from 'fast-check';
import { range, Square, squareCount } from '../../../board/geometry';
import { seededRandom } from '../../../core/random';
import { Chart, COVERED, shipSquaresLeft, WATER } from '../chart';
import { FleetName, FLEETS, placements } from '../fleets';
import { chartAfter, Layout, layoutOf } from '../rules';

export interface Game {
  readonly layout: Layout;
  readonly chart: Chart;
}

/** A chart as rows of text: `.` is covered, `~` is water, and a digit is a hit on that ship. */
export const drawnChart = (fleet: FleetName, picture: string): Chart => ({
  fleet,
  squares: [...picture.replace(/\s/g, '')].map((mark) =>
    mark === '.' ? COVERED : mark === '~' ? WATER : Number(mark),
  ),
});

/**
 * Unfinished games after aimless clicks. Water and ships are uncovered at separate rates, which
 * gives several half-sunk ships at once, and full boards with ships never hit.
 */
export function gamesInProgress(fleet: FleetName, leastWaterPercent = 0): fc.Arbitrary<Game> {
  const squares = squareCount(FLEETS[fleet].size);
  const percent = (min: number) => fc.noBias(fc.integer({ min, max: 100 }));
  return fc
    .tuple(fc.noBias(fc.nat()), percent(leastWaterPercent), percent(0))
    .map(([seed, waterPercent, shipPercent]) => {
      const layout = layoutOf({ fleet, seed });
      const random = seededRandom(seed + 1);
      const clicks = range(squares).filter(
        (square) => random(100) < (layout.flat().includes(square) ? shipPercent : waterPercent),
      );
      return { layout, chart: chartAfter(fleet, layout, clicks) };
    })
    .filter(({ chart }) => shipSquaresLeft(chart) > 0);
}

/** For each ship, the placements that show exactly its hits and no other uncovered square. */
export const placementsFitting = ({ fleet, squares }: Chart): Square[][][] =>
  FLEETS[fleet].ships.map((kind, ship) =>
    placements(FLEETS[fleet].size, kind).filter((placed) =>
      squares.every(
        (shown, square) => shown === COVERED || placed.includes(square) === (shown === ship),
      ),
    ),
  );

/** Plain enumeration, which shares no code with the solver. */
export const layoutsFitting = (chart: Chart): Layout[] =>
  placementsFitting(chart).reduce<Layout[]>(
    (layouts, options) =>
      layouts.flatMap((layout) => {
        const taken = layout.flat();
        return options
          .filter((placed) => placed.every((square) => !taken.includes(square)))
          .map((placed) => [...layout, placed]);
      }),
    [[]],
  );

/** For each covered square, the share of the layouts that have a ship there. */
export function oddsAmong(layouts: readonly Layout[], { squares }: Chart): number[] {
  const counts = squares.map(() => 0);
  for (const layout of layouts)
    for (const ship of layout) for (const square of ship) counts[square]++;
  return counts.map((count, square) => (squares[square] === COVERED ? count / layouts.length : 0));
}

/** The clicks that finish the game. It throws if the player names an uncovered square. */
export function playOut({ layout, chart }: Game, player: (chart: Chart) => Square): Square[] {
  const earlier = range(chart.squares.length).filter((square) => chart.squares[square] !== COVERED);
  const clicks: Square[] = [];
  for (let now = chart; shipSquaresLeft(now) > 0;) {
    const square = player(now);
    if (now.squares[square] !== COVERED) throw new Error(`Square ${square} is not covered.`);
    clicks.push(square);
    now = chartAfter(chart.fleet, layout, [...earlier, ...clicks]);
  }
  return clicks;
}
