import fc from 'fast-check';
import { range } from '../../../board/geometry';
import { ENGLISH } from '../../../core/language';
import { seededRandom } from '../../../core/random';
import { anySeed } from '../../../core/seeded.testing';
import { parseSquare } from '../../../core/square-names';
import { parseLink } from '../link';
import { givenMarks, Mark, Position, Puzzle } from '../puzzle';
import { hint } from './hint';
import { layoutOf } from './layout';
import { Hint } from './step';

export function puzzleOf(query: string): Puzzle {
  const read = parseLink(Object.fromEntries(new URLSearchParams(query)));
  if ('error' in read) throw new Error(read.error(ENGLISH));
  return read.value;
}

/** `marked(puzzle, 'A1 A2', 'C3')` has two ship squares and one of water. */
export function marked(puzzle: Puzzle, ships = '', water = ''): Position {
  const marks = givenMarks(puzzle);
  const put = (names: string, mark: Mark) =>
    names.match(/\S+/g)?.forEach((name) => (marks[parseSquare(puzzle.size, name) ?? NaN] = mark));
  put(ships, 'ship');
  put(water, 'water');
  return { puzzle, marks };
}

export const picture = (marks: readonly Mark[]) =>
  marks.map((mark) => (mark === 'ship' ? '#' : '.')).join('');

/** Makes each mark that is hinted, until there is no hint. */
export function followHints({ puzzle, marks: start }: Position) {
  const marks = [...start];
  const hints: Hint[] = [];
  for (let next; (next = hint({ puzzle, marks })) && hints.length <= 2 * marks.length;) {
    marks[next.square] = next.mark;
    hints.push(next);
  }
  return { hints, reached: picture(marks) };
}

/** A small puzzle of any shape. Some have several solutions, and a stray given leaves some with none. */
export const anyPuzzle = fc.noBias(anySeed).map((seed): Puzzle => {
  const random = seededRandom(seed);
  const size = { rows: 4 + random(4), columns: 4 + random(4) };
  const { squares, lanes, places } = layoutOf(size);
  const fleet: (typeof places)[number][number][] = [];
  for (const length of range(12).map((tries) => 1 + random(tries < 4 ? 4 : 2))) {
    const place = places[length][random(places[length].length)];
    const taken = fleet.flatMap((ship) => [...ship.squares, ...ship.around]);
    if (!place.squares.some((square) => taken.includes(square))) fleet.push(place);
  }
  const hulls = fleet.flatMap((ship) => ship.squares);
  const shapes = fleet.flatMap((ship) => ship.shapes);
  const clues = lanes.map((lane) => lane.squares.filter((at) => hulls.includes(at)).length);
  const stray = random(4) ? -1 : random(squares.length);
  return {
    size,
    ships: fleet.map((ship) => ship.squares.length).sort((a, b) => b - a),
    rows: clues.slice(0, size.rows),
    columns: clues.slice(size.rows),
    givens: squares.map((square) => {
      if (square === stray) return shapes[random(shapes.length)];
      return random(40) ? null : (shapes[hulls.indexOf(square)] ?? 'water');
    }),
  };
});
