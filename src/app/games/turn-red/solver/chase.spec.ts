import fc from 'fast-check';
import { range, squareCount } from '../../../board/geometry';
import { isSolved, pressAll, solvedPosition } from '../rules';
import { allSolutions } from './chase';
import { isSolvable } from './solvable';
import { allBlue, fewestPressesByBoard, positionOf, SMALL_SIZES, sizes } from './boards.testing';

/** OEIS A159257, from 2x2 on. */
const NULLITIES = [
  0, 0, 4, 2, 0, 0, 0, 8, 0, 6, 0, 0, 4, 0, 8, 2, 0, 16, 0, 0, 0, 14, 4, 0, 0, 0, 0, 10, 20, 0, 20,
];

const quietPatternsOf = (size) => allSolutions(solvedPosition(size))?.quietPatterns ?? [];

const squaresOf = (size, rows) =>
  range(squareCount(size)).filter(
    (square) => (rows[Math.floor(square / size.columns)] >>> (square % size.columns)) & 1,
  );

describe('chasing the lights', () => {
  it('finds the known nullity of every square board', () => {
    const found = range(31).map((index) => allSolutions(allBlue(index + 2))?.quietPatterns.length);
    expect(found).toEqual(NULLITIES);
  });

  it('finds at most 20 quiet patterns on any board, and as many on its transpose', () => {
    const sides = range(31).map((index) => index + 2);
    const table = sides.map((rows) =>
      sides.map((columns) => quietPatternsOf({ rows, columns }).length),
    );
    expect(Math.max(...table.flat())).toBe(20);
    expect(table).toEqual(table.map((_, column) => table.map((row) => row[column])));
  });

  it('finds quiet patterns that press something and change nothing', () => {
    fc.assert(
      fc.property(sizes(32), (size) => {
        for (const pattern of quietPatternsOf(size)) {
          const presses = squaresOf(size, pattern);
          expect(presses).not.toEqual([]);
          expect(isSolved(pressAll(solvedPosition(size), presses))).toBeTrue();
        }
      }),
      { seed: 1, examples: [[{ rows: 32, columns: 32 }]] },
    );
  });

  for (const size of SMALL_SIZES) {
    it(`calls a ${size.rows}x${size.columns} board solvable only if some presses solve it`, () => {
      const fewest = fewestPressesByBoard(size);
      const wrong = range(fewest.length).filter(
        (board) => isSolvable(positionOf(size, board)) !== fewest[board] < Infinity,
      );
      expect(wrong).toEqual([]);
    });
  }
});
