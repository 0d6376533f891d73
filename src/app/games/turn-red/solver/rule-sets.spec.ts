import { range, Size, squareCount } from '../../../board/geometry';
import { expectAlways } from '../../../core/seeded.testing';
import { anyDealUnder } from '../positions.testing';
import {
  isSolved,
  press,
  pressAll,
  RULE_NAMES,
  RULE_SETS,
  RuleName,
  solvedPosition,
  unpressAll,
} from '../rules';
import { allBlue } from './boards.testing';
import { reducedEquations } from './equations';
import { shortestByEquations, shortestSolution } from './shortest';
import { isSolvable } from './solvable';

const SIDES = range(10).map((index) => index + 3);

/** From an independent program, for 3x3 to 12x12. Wrap-around's are OEIS A165738. */
const NULLITIES = {
  classic: [0, 4, 2, 0, 0, 0, 8, 0, 6, 0],
  wrap: [4, 0, 8, 8, 0, 0, 4, 16, 0, 16],
  diagonal: [0, 4, 4, 0, 0, 2, 8, 0, 8, 0],
  three: [0, 2, 3, 0, 0, 4, 2, 0, 3, 6],
};

const PARS_OF_ALL_BLUE = {
  classic: [5, 4, 15, 28, 33, 40, 25, 44, 55, 72],
  wrap: [3, 16, 5, 12, 49, 64, 27, 20, 121, 48],
  diagonal: [5, 8, 11, 20, 33, 34, 37, 64, 55, 72],
  three: [10, 4, 21, 44, 53, null, 45, 76, 108, 119],
};

/** How many boards have par 0, 1, 2 and so on. */
// prettier-ignore
const BOARDS_BY_PAR: [RuleName, number, number, number[]][] = [
  ['classic', 4, 4, [1, 16, 120, 560, 1387, 1440, 540, 32]],
  ['wrap', 3, 3, [1, 9, 15, 7]],
  ['wrap', 3, 4, [1, 12, 50, 88, 73, 28, 4]],
  ['diagonal', 4, 4, [1, 16, 114, 448, 1021, 1296, 876, 288, 36]],
  ['three', 3, 3, [1, 9, 45, 156, 414, 882, 1554, 2304, 2907, 3139, 2907, 2304, 1554, 882, 414, 156, 45, 9, 1]],
];

const nullity = (size: Size, rules: RuleName) =>
  squareCount(size) - (reducedEquations(solvedPosition(size, rules))?.size ?? NaN);

/** Null if the solver finds no solution, and NaN if what it finds does not solve the board. */
function parOf(position) {
  const solution = shortestSolution(position);
  return solution && (isSolved(pressAll(position, solution)) ? solution.length : NaN);
}

/** Breadth first, back from the solved board: every solvable position, grouped by par. */
function search(size: Size, rules: RuleName) {
  const layers = [[solvedPosition(size, rules)]];
  const seen = new Set([layers[0][0].steps.join('')]);
  const isNew = ({ steps }) => seen.size < seen.add(steps.join('')).size;
  for (const layer of layers) {
    const next = layer
      .flatMap((position) => position.steps.map((_, square) => unpressAll(position, [square])))
      .filter(isNew);
    if (next.length > 0) layers.push(next);
  }
  return layers;
}

describe('the solver, under each rule set', () => {
  for (const rules of RULE_NAMES) {
    it(`finds the known nullities for ${rules}`, () => {
      const found = SIDES.map((side) => nullity({ rows: side, columns: side }, rules));
      expect(found).toEqual(NULLITIES[rules]);
    });

    it(`solves the all-blue boards in the known fewest presses for ${rules}`, () => {
      expect(SIDES.map((side) => parOf(allBlue(side, rules)))).toEqual(PARS_OF_ALL_BLUE[rules]);
    });

    it(`is one press nearer after each hint for ${rules}`, () => {
      expectAlways(
        anyDealUnder(rules, 9),
        (position) =>
          parOf(press(position, shortestSolution(position)?.[0] ?? 0)) ===
          Number(parOf(position)) - 1,
        30,
      );
    });
  }

  for (const [rules, most] of [
    ['wrap', 16],
    ['diagonal', 8],
    ['three', 6],
  ] as const) {
    it(`has at most ${most} quiet patterns for ${rules}`, () => {
      const all = SIDES.flatMap((rows) =>
        SIDES.map((columns) => nullity({ rows, columns }, rules)),
      );
      expect(Math.max(...all)).toBe(most);
    });
  }

  for (const [rules, rows, columns, counts] of BOARDS_BY_PAR) {
    it(`agrees with a plain search on every solvable ${rows}x${columns} board for ${rules}`, () => {
      const layers = search({ rows, columns }, rules);
      expect(layers.map(({ length }) => length)).toEqual(counts);
      expect(layers.flatMap((layer, par) => layer.filter((at) => parOf(at) !== par))).toEqual([]);
    });
  }

  for (const [rules, rows, columns] of [
    ['wrap', 3, 4],
    ['diagonal', 3, 4],
    ['three', 2, 4],
    ['three', 2, 2],
  ] as const) {
    it(`calls no other ${rows}x${columns} board solvable for ${rules}`, () => {
      const size = { rows, columns };
      const { colors } = RULE_SETS[rules];
      const solvable = range(colors ** squareCount(size))
        .map((board) => board.toString(colors).padStart(squareCount(size), '0'))
        .filter((digits) => isSolvable({ rules, size, steps: [...digits].map(Number) }));
      const reached = search(size, rules).flatMap((layer) =>
        layer.map(({ steps }) => steps.join('')),
      );
      expect(solvable).toEqual(reached.sort());
    });
  }

  it('finds the same par for Classic by either method', () => {
    expectAlways(
      anyDealUnder('classic', 12),
      (position) => shortestByEquations(position)?.length === parOf(position),
      50,
    );
  });
});
