// Daily puzzles depend on every draw here, and on what the rules can prove: never change either.
import { Square } from '../../../board/geometry';
import { Random, seededRandom } from '../../../core/random';
import { FLEETS, Given, givenMarks, Grade, Order, Puzzle, Side } from '../puzzle';
import { spread } from './counting';
import { Grid } from './grid';
import { layoutOf } from './layout';
import {
  EVERY_FIT,
  KEEPING_COUNT,
  LONGEST_FIT,
  Rule,
  settle,
  suppose,
  WHAT_IF_ROUNDS,
} from './reasoning';
import { opposite, Sure } from './step';

const RULES: Record<Grade, readonly Rule[]> = { easy: [], medium: LONGEST_FIT, hard: EVERY_FIT };

/** More would make a hard puzzle a chore. */
const MOST_WHAT_IFS = 5;
const MOST_GIVENS: Record<Side, number> = { 6: 3, 8: 4, 10: 5 };
/** Lines with no ship shrink the board. */
const MOST_EMPTY_LINES: Record<Side, number> = { 6: 2, 8: 2, 10: 3 };

/** What each square of a random fleet is. Null if the last ships found no room. */
function hideFleet(side: Side, random: Random): Given[] | null {
  const { places, squares } = layoutOf({ rows: side, columns: side });
  const truth = squares.map((): Given => 'water');
  const isTaken = squares.map(() => false);
  for (const length of FLEETS[side]) {
    const free = places[length].filter((place) => !place.squares.some((at) => isTaken[at]));
    if (!free.length) return null;
    const ship = free[random(free.length)];
    ship.squares.forEach((square, part) => (truth[square] = ship.shapes[part]));
    for (const square of [...ship.squares, ...ship.around]) isTaken[square] = true;
  }
  return truth;
}

function cluesFor(side: Side, truth: readonly Given[]): Puzzle {
  const size = { rows: side, columns: side };
  const clues = layoutOf(size).lanes.map(
    ({ squares }) => squares.filter((square) => truth[square] !== 'water').length,
  );
  const [rows, columns] = [clues.slice(0, side), clues.slice(side)];
  return { size, ships: FLEETS[side], rows, columns, givens: truth.map(() => null) };
}

function solved(puzzle: Puzzle, rules: readonly Rule[], marks = givenMarks(puzzle)): Grid {
  const grid = Grid.of({ puzzle, marks });
  settle(grid, rules);
  return grid;
}

const giving = (puzzle: Puzzle, square: Square, given: Given | null): Puzzle => ({
  ...puzzle,
  givens: puzzle.givens.with(square, given),
});

const markOf = (given: Given): Sure => (given === 'water' ? 'water' : 'ship');

function yieldsToWhatIfs(puzzle: Puzzle, truth: readonly Given[]): boolean {
  const grid = solved(puzzle, EVERY_FIT);
  const isProved = (square: Square) =>
    suppose(grid, square, opposite(markOf(truth[square])), WHAT_IF_ROUNDS).fault;
  for (let steps = 0; steps < MOST_WHAT_IFS && !grid.isFilled; steps++) {
    const square = grid.having('unknown').find(isProved);
    if (square === undefined) break;
    spread(grid, [{ targets: [square], mark: markOf(truth[square]) }]);
    settle(grid, EVERY_FIT);
  }
  return grid.isFilled;
}

const givenSquares = ({ givens }: Puzzle) => givens.flatMap((given, at) => (given ? at : []));

/** Gives a square wherever the rules are stuck, most often a ship's. */
function withEnough(bare: Puzzle, truth: readonly Given[], rules: readonly Rule[], random: Random) {
  let puzzle = bare;
  for (let grid = solved(puzzle, rules); !grid.isFilled;) {
    const unknown = grid.having('unknown');
    const ships = unknown.filter((square) => truth[square] !== 'water');
    const pool = ships.length && random(3) > 0 ? ships : unknown;
    const square = pool[random(pool.length)];
    puzzle = giving(puzzle, square, truth[square]);
    grid = solved(puzzle, rules, grid.marks.with(square, markOf(truth[square])));
  }
  return puzzle;
}

/** Takes back each given that the puzzle can do without, but never the last. */
const thinned = (full: Puzzle, isSolvable: (puzzle: Puzzle) => boolean): Puzzle =>
  givenSquares(full).reduce((puzzle, square) => {
    const without = giving(puzzle, square, null);
    return without.givens.some(Boolean) && isSolvable(without) ? without : puzzle;
  }, full);

function attempt({ side, grade }: Order, random: Random): Puzzle | null {
  const truth = hideFleet(side, random);
  if (!truth) return null;
  const bare = cluesFor(side, truth);
  const emptyLines = [...bare.rows, ...bare.columns].filter((clue) => clue === 0);
  if (emptyLines.length > MOST_EMPTY_LINES[side]) return null;

  const rules = RULES[grade];
  let puzzle = withEnough(bare, truth, rules, random);
  // So many would seldom thin out to few enough, and trying is slow.
  if (givenSquares(puzzle).length > MOST_GIVENS[side] + 2) return null;
  puzzle = thinned(puzzle, (each) =>
    grade === 'hard' ? yieldsToWhatIfs(each, truth) : solved(each, rules).isFilled,
  );
  const { length } = givenSquares(puzzle);
  if (length === 0 || length > MOST_GIVENS[side]) return null;
  // It must need its grade's reasoning.
  const lesser = grade === 'hard' ? EVERY_FIT : KEEPING_COUNT;
  return grade === 'easy' || !solved(puzzle, lesser).isFilled ? puzzle : null;
}

/** Each rule proves its marks, so a puzzle that the rules finish has exactly one solution. */
export function deal(order: Order): Puzzle {
  const random = seededRandom(order.seed);
  for (;;) {
    const puzzle = attempt(order, random);
    if (puzzle) return puzzle;
  }
}
