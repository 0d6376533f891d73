import fc from 'fast-check';
import { squaresLeftByShip } from '../chart';
import { shipsAfloat } from './berths';
import { gamesInProgress, layoutsFitting } from './charts.testing';
import { withoutDeadBerths } from './layouts';

describe('withoutDeadBerths', () => {
  it('keeps exactly the berths that some layout uses', () => {
    fc.assert(
      fc.property(gamesInProgress('classic', 70), ({ chart }) => {
        const layouts = layoutsFitting(chart);
        const used = squaresLeftByShip(chart).flatMap((left, ship) =>
          left > 0 ? new Set(layouts.map((layout) => layout[ship].join())) : [],
        );
        const kept = withoutDeadBerths(shipsAfloat(chart)).map(
          ({ berths }) => new Set(berths.map(({ squares }) => squares.join())),
        );
        expect(kept).toEqual(used);
      }),
      { seed: 1, numRuns: 60 },
    );
  });
});
