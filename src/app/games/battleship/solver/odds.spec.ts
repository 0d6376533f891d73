import fc from 'fast-check';
import { range } from '../../../board/geometry';
import { seededRandom } from '../../../core/random';
import { Chart, COVERED } from '../chart';
import { chartAfter, layoutOf } from '../rules';
import { shipsAfloat } from './berths';
import {
  drawnChart,
  gamesInProgress,
  layoutsFitting,
  oddsAmong,
  placementsFitting,
  playOut,
} from './charts.testing';
import { hintFor } from './coach';
import { countLayouts } from './layouts';
import { oddsOf } from './odds';

const EMPTY = chartAfter('classic', [], []);

const combinations = (chart) =>
  placementsFitting(chart).reduce((product, options) => product * options.length, 1);

const largestGap = (a, b) => Math.max(...a.map((value, index) => Math.abs(value - b[index])));

const hasNoOverlap = (layout) =>
  layout.every((ship, index) =>
    layout.slice(0, index).every((other) => !ship.some((square) => other.includes(square))),
  );

/** All is water but the top left corner. */
const corner = (rows, columns) =>
  drawnChart('classic', '.'.repeat(columns).padEnd(10, '~').repeat(rows).padEnd(100, '~'));

/** For charts too large for plain enumeration, against which the first specs check this count. */
function oddsByFullCount(chart) {
  const counts = countLayouts(shipsAfloat(chart), 100, Infinity);
  return counts?.bySquare.map((layouts, square) =>
    chart.squares[square] === COVERED ? layouts / counts.total : 0,
  );
}

const isNearTheLimit = (chart) => combinations(chart) > 500_000 && combinations(chart) < 5_000_000;

function expectOddsWithin(tolerance, charts) {
  const claims = charts.map((chart) => {
    const { odds, exact } = oddsOf(chart);
    expect(largestGap(odds, oddsByFullCount(chart))).toBeLessThanOrEqual(exact ? 0 : tolerance);
    return exact;
  });
  expect(new Set(claims))
    .withContext('both kinds of odds')
    .toEqual(new Set([true, false]));
}

describe('oddsOf', () => {
  it('gives an empty Mini board 20, 28 and 32 layouts of 108', () => {
    const layouts = [20, 28, 28, 20, 28, 32, 32, 28, 28, 32, 32, 28, 20, 28, 28, 20];
    expect(oddsOf(chartAfter('mini', [], []))).toEqual({
      odds: layouts.map((count) => count / 108),
      exact: true,
    });
  });

  for (const fleet of ['mini', 'classic'] as const) {
    it(`equals plain enumeration on ${fleet} charts with few layouts`, () => {
      const games = gamesInProgress(fleet).filter(({ chart }) => combinations(chart) < 20_000);
      fc.assert(
        fc.property(games, ({ chart }) => {
          const odds = oddsAmong(layoutsFitting(chart), chart);
          expect(oddsOf(chart)).toEqual({ odds, exact: true });
        }),
        { seed: 1 },
      );
    });
  }

  it('counts exactly when five ships crowd a corner', () => {
    const chart = corner(4, 6);
    expect(oddsOf(chart)).toEqual({ odds: oddsAmong(layoutsFitting(chart), chart), exact: true });
  });

  it('says "estimated" when it gives up counting, and is then within 5 points in a crowd', () => {
    for (const chart of [corner(5, 6), corner(3, 10)]) {
      const { odds, exact } = oddsOf(chart);
      expect(exact).toBeFalse();
      expect(largestGap(odds, oddsByFullCount(chart))).toBeLessThan(0.05);
    }
  });

  it('is exact when it says so, and otherwise within a point, in games played by hints', () => {
    const charts: Chart[] = [];
    for (const seed of range(8)) {
      playOut({ layout: layoutOf({ fleet: 'classic', seed }), chart: EMPTY }, (chart) => {
        charts.push(chart);
        return hintFor(chart);
      });
    }
    expectOddsWithin(0.01, charts.filter(isNearTheLimit));
  });

  // Aimless play leaves pockets that three ships compete for, which is the estimate's worst case.
  it('is exact when it says so, and otherwise within 10 points, after aimless play', () => {
    const charts = gamesInProgress('classic').map(({ chart }) => chart);
    expectOddsWithin(0.1, fc.sample(charts.filter(isNearTheLimit), { seed: 3, numRuns: 20 }));
  });

  it('estimates an empty Classic board to within half a point of random layouts', () => {
    const choices = placementsFitting(EMPTY);
    const random = seededRandom(1);
    const layouts = range(300_000)
      .map(() => choices.map((options) => options[random(options.length)]))
      .filter(hasNoOverlap);
    const { odds, exact } = oddsOf(EMPTY);
    expect(exact).toBeFalse();
    expect(largestGap(odds, oddsAmong(layouts, EMPTY))).toBeLessThan(0.005);
  });

  it('gives a true ship some chance, an uncovered square none, and none more than 1', () => {
    fc.assert(
      fc.property(gamesInProgress('classic'), ({ layout, chart }) => {
        const wrong = oddsOf(chart).odds.filter((chance, square) => {
          if (chart.squares[square] !== COVERED) return chance !== 0;
          return !(chance <= 1 && (layout.flat().includes(square) ? chance > 0 : chance >= 0));
        });
        expect(wrong).toEqual([]);
      }),
      { seed: 2 },
    );
  });

  it('gives a sure hit exactly 1 while the rest is estimated', () => {
    const { odds, exact } = oddsOf(drawnChart('classic', '...0.0....' + '.'.repeat(90)));
    expect([odds[4], exact]).toEqual([1, false]);
  });

  it('sees that one ship must make way for another', () => {
    // The long ship needs the square to the left of the short one, so that one lies downward.
    const { odds } = oddsOf(drawnChart('classic', '..0..4~... ~~~~~.....' + '.'.repeat(80)));
    expect(odds[15]).toBe(1);
  });
});
