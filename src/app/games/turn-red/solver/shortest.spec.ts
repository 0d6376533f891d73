import fc from 'fast-check';
import { range, squareCount } from '../../../board/geometry';
import { seededRandom } from '../../../core/random';
import { deal, isSolved, press, pressAll, solvedPosition } from '../rules';
import { allBlue, fewestPressesByBoard, positionOf, SMALL_SIZES, sizes } from './boards.testing';
import { shortestSolution } from './shortest';

/** OEIS A075464, from 2x2 on. */
const FEWEST_PRESSES_FOR_ALL_BLUE = [
  4, 5, 4, 15, 28, 33, 40, 25, 44, 55, 72, 105, 56, 117, 104, 147, 188, 141, 224, 245, 276, 231,
  270, 353, 356, 405, 416, 345, 376, 553, 428,
];

/** Infinity if the solver finds no solution, and NaN if what it finds does not solve the board. */
function movesToSolve(position) {
  const solution = shortestSolution(position);
  if (solution === null) return Infinity;
  return isSolved(pressAll(position, solution)) ? solution.length : NaN;
}

/** The "moves to go" of each hint, when the player presses any square that the solver names. */
function countdown(position, random) {
  const stated: number[] = [];
  while (!isSolved(position) && stated.length <= position.steps.length) {
    const solution = shortestSolution(position) ?? [];
    stated.push(solution.length);
    position = press(position, solution[random(solution.length)]);
  }
  return stated;
}

function expectHintsToCountDown(size, seed, mostPresses) {
  const random = seededRandom(seed);
  const shuffle = 1 + random(Math.min(mostPresses, squareCount(size)));
  const stated = countdown(deal(size, shuffle, random), random);
  expect(stated).toEqual(range(stated.length).map((done) => stated.length - done));
  expect(stated.length).toBeLessThanOrEqual(shuffle);
}

describe('shortestSolution', () => {
  it('presses nothing on a solved board', () => {
    expect(shortestSolution(solvedPosition({ rows: 32, columns: 32 }))).toEqual([]);
  });

  it('solves every all-blue square board in the known fewest presses', () => {
    const found = range(31).map((index) => movesToSolve(allBlue(index + 2)));
    expect(found).toEqual(FEWEST_PRESSES_FOR_ALL_BLUE);
  });

  for (const size of SMALL_SIZES) {
    it(`agrees with brute force on every ${size.rows}x${size.columns} board`, () => {
      const fewest = fewestPressesByBoard(size);
      const wrong = range(fewest.length).filter(
        (board) => movesToSolve(positionOf(size, board)) !== fewest[board],
      );
      expect(wrong).toEqual([]);
    });
  }

  it('agrees with brute force on random boards of small rectangles', () => {
    const rectangles = sizes(10).filter((size) => squareCount(size) <= 21);
    const boards = fc.array(fc.noBias(fc.nat()), { minLength: 50, maxLength: 50 });
    fc.assert(
      fc.property(rectangles, boards, (size, drawn) => {
        const fewest = fewestPressesByBoard(size);
        for (const board of drawn.map((bits) => bits % fewest.length)) {
          expect(movesToSolve(positionOf(size, board))).toBe(fewest[board]);
        }
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  it('wins in exactly the stated number of moves', () => {
    fc.assert(
      fc.property(sizes(32), fc.nat(), (size, seed) => expectHintsToCountDown(size, seed, 40)),
      { seed: 2, numRuns: 40 },
    );
  });

  // These sizes have many solutions, so the shuffle is seldom the shortest.
  for (const [rows, columns, mostPresses] of [
    [5, 7, 35],
    [11, 5, 55],
    [2, 31, 62],
    [14, 9, 126],
    [19, 19, 200],
    [32, 32, 12],
  ]) {
    it(`wins in exactly the stated number of moves at ${rows}x${columns}`, () => {
      for (const seed of range(3)) expectHintsToCountDown({ rows, columns }, seed, mostPresses);
    });
  }
});
