import fc from 'fast-check';
import { estimateBerthWeights } from './berth-weights';
import { shipsAfloat } from './berths';
import { gamesInProgress } from './charts.testing';

describe('estimateBerthWeights', () => {
  it('is exact for two ships: the share of the other ship that stays clear', () => {
    const pairs = gamesInProgress('classic')
      .map(({ chart }) => shipsAfloat(chart).slice(0, 2))
      .filter((afloat) => afloat.length === 2);
    fc.assert(
      fc.property(pairs, ([first, second]) => {
        const [weights] = estimateBerthWeights([first, second], 100);
        const gaps = first.berths.map(({ squares }, index) => {
          const clear = second.berths.filter((other) =>
            other.squares.every((square) => !squares.includes(square)),
          );
          return Math.abs(weights[index] - clear.length / second.berths.length);
        });
        expect(Math.max(...gaps)).toBeLessThan(1e-12);
      }),
      { seed: 1 },
    );
  });
});
