import { range } from '../../../board/geometry';
import { FLEETS, placements } from '../fleets';
import { latticeShares } from './lattices';

const { size, ships } = FLEETS.classic;

describe('latticeShares', () => {
  it('puts one square of every lattice under each placement of the ship', () => {
    const chances = range(100).map((square) => square % 7);
    for (const ship of ships) {
      const shares = latticeShares(size, ship.length, chances);
      for (const placed of placements(size, ship)) {
        expect(placed.reduce((sum, square) => sum + shares[square], 0)).toBeCloseTo(1, 10);
      }
    }
  });

  it('doubles the weight of a color for each of its squares that is ruled out', () => {
    const chances = range(100).map((square) => (square === 0 || square === 2 ? 0 : 1));
    expect(latticeShares(size, 2, chances).slice(4, 6)).toEqual([4 / 5, 1 / 5]);
  });
});
