import fc from 'fast-check';
import { range } from '../../../board/geometry';
import { COVERED, shipSquaresLeft } from '../chart';
import { chartAfter } from '../rules';
import { gamesInProgress, layoutsFitting, playOut } from './charts.testing';
import { advise } from './coach';

const EMPTY = chartAfter('mini', [], []);

function remembering(work) {
  const answers = new Map();
  return (chart, ...rest) => {
    const key = chart.squares.join();
    if (!answers.has(key)) answers.set(key, work(chart, ...rest));
    return answers.get(key);
  };
}

const hint = remembering((chart) => advise(chart).square);

const clicksOverAllLayouts = (chart, player) =>
  layoutsFitting(chart).reduce((sum, layout) => sum + playOut({ layout, chart }, player).length, 0);

const shownAt = (layout, square) => layout.findIndex((ship) => ship.includes(square));

/** Tries every order of clicks, with none of the solver's shortcuts. */
const fewestClicks = remembering((chart, layouts) => {
  if (layouts.length <= 1) return layouts.length * shipSquaresLeft(chart);
  const covered = range(16).filter((square) => chart.squares[square] === COVERED);
  const totals = covered.map((square) =>
    [-1, 0, 1].reduce((sum, shown) => {
      const part = layouts.filter((layout) => shownAt(layout, square) === shown);
      if (part.length === 0) return sum;
      return sum + fewestClicks({ ...chart, squares: chart.squares.with(square, shown) }, part);
    }, layouts.length),
  );
  return Math.min(...totals);
});

describe('Mini hints', () => {
  it('take 806 clicks over the 108 layouts', () => {
    expect(layoutsFitting(EMPTY).length).toBe(108);
    expect(clicksOverAllLayouts(EMPTY, hint)).toBe(806);
  });

  it('beat the likeliest square, which takes 815', () => {
    const likeliest = remembering((chart) => {
      const { odds } = advise(chart);
      return odds.indexOf(Math.max(...odds));
    });
    expect(clicksOverAllLayouts(EMPTY, likeliest)).toBe(815);
  });

  for (const [name, opening, clicks] of [
    ['a corner', 0, 832],
    ['an edge', 1, 817],
    ['the center', 5, 806],
  ] as const) {
    it(`take ${clicks} clicks after an opening in ${name}`, () => {
      const player = (chart) => (chart === EMPTY ? opening : hint(chart));
      expect(clicksOverAllLayouts(EMPTY, player)).toBe(clicks);
    });
  }

  it('take the fewest clicks from positions that aimless play reaches', () => {
    const games = gamesInProgress('mini').filter(
      ({ chart }) => chart.squares.filter((shown) => shown === COVERED).length <= 12,
    );
    fc.assert(
      fc.property(games, ({ chart }) => {
        expect(clicksOverAllLayouts(chart, hint)).toBe(fewestClicks(chart, layoutsFitting(chart)));
      }),
      { seed: 1, numRuns: 150 },
    );
  });
});
