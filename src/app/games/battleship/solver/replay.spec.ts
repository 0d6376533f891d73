import { chartAfter, layoutOf } from '../rules';
import { playOut } from './charts.testing';
import { advise } from './coach';
import { clicksWithHints } from './replay';

describe('clicksWithHints', () => {
  for (const fleet of ['mini', 'classic'] as const) {
    it(`counts the clicks of a player who follows every hint on ${fleet}`, () => {
      for (const seed of [1, 2, 3]) {
        const game = { layout: layoutOf({ fleet, seed }), chart: chartAfter(fleet, [], []) };
        const clicks = playOut(game, (chart) => advise(chart).square);
        expect(clicksWithHints({ fleet, seed })).toBe(clicks.length);
      }
    });
  }
});
