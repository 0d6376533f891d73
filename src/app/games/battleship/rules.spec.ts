import fc from 'fast-check';
import { range } from '../../board/geometry';
import { anySeed, expectAlways } from '../../core/seeded.testing';
import { FLEETS } from './fleets';
import { layoutOf } from './rules';

const isLine = (ship: readonly number[], step: number) =>
  ship.every((square, index) => square === ship[0] + index * step);

describe('a Battleship layout', () => {
  it('is legal', () => {
    expectAlways(
      fc.record({ fleet: fc.constantFrom('mini', 'classic'), seed: anySeed }),
      (puzzle) => {
        const { size, ships } = FLEETS[puzzle.fleet];
        const layout = layoutOf(puzzle);
        const squares = layout.flat();
        const lies = (ship: readonly number[]) => ({
          across: isLine(ship, 1) && (ship[0] % size.columns) + ship.length <= size.columns,
          down: isLine(ship, size.columns),
        });
        return (
          new Set(squares).size === squares.length &&
          squares.every((square) => square >= 0 && square < size.rows * size.columns) &&
          ships.every(
            ({ length, headings }, ship) =>
              layout[ship].length === length &&
              headings.some((heading) => lies(layout[ship])[heading]),
          )
        );
      },
    );
  });

  it('is each of the 108 Mini layouts equally often', () => {
    const EACH = 400;
    const counts = new Map<string, number>();
    for (const seed of range(108 * EACH)) {
      const key = layoutOf({ fleet: 'mini', seed }).join(' ');
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
    const chiSquare = [...counts.values()].reduce(
      (sum, count) => sum + (count - EACH) ** 2 / EACH,
      0,
    );
    expect(counts.size).toBe(108);
    // The 99.9% point for 107 degrees of freedom. Retrying only the second ship adds about 500.
    expect(chiSquare).toBeLessThan(158);
  });
});
