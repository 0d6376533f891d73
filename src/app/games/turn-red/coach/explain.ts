/*
 * The method that people use. A press clears the square above it and spoils nothing before that, so
 * the rows can be cleared in reading order, all but the last. What is then left there depends only on
 * the top row's presses, and `topRowPresses` says which are missing. Clearing never presses the top
 * row, so it leaves that answer as it is, and each of those presses takes itself off the answer.
 *
 * So from any solvable position, clearing ends in a win or at the bottom row; there the missing
 * presses run out one by one; and then clearing wins. It keeps no memory that a stray press, an undo
 * or a reload could put out of date: the board itself shows that the top row is under way.
 */
import { range, Square } from '../../../board/geometry';
import { listed, Position, pressAll, Solution } from '../rules';
import { allSolutions } from '../solver/chase';
import { reducedEquations } from '../solver/equations';

export type Step =
  /** Pressing `square` takes the one `above` it a step nearer the goal color. */
  | { readonly kind: 'clear'; readonly square: Square; readonly above: Square }
  /** `presses` are all that the top row still needs, and `square` is the first. */
  | { readonly kind: 'top'; readonly square: Square; readonly presses: Solution };

/** The top row of a solution: always the same one, and empty if clearing alone would win. */
function topRowPresses(position: Position): Solution {
  const { rules, size, steps } = position;
  const columns = range(size.columns);
  if (rules === 'classic') {
    const top = allSolutions(position)?.presses[0] ?? 0;
    return columns.filter((column) => (top >>> column) & 1);
  }
  // Upside down, the squares that elimination leaves free, and so unpressed, are in the top row.
  const equations = reducedEquations({ ...position, steps: [...steps].reverse() });
  return listed(columns.map((column) => equations?.get(steps.length - 1 - column)?.at(-1) ?? 0));
}

/** Whether only the bottom row is left, but for what presses in the top row have done since. */
function isAtBottom(position: Position): boolean {
  const { rows, columns } = position.size;
  // With two rows those presses leave no trace of their own.
  if (rows === 2) return true;
  // Whatever the second row shows must have come from the square above: take that back.
  const secondRow = position.steps.slice(columns, 2 * columns);
  return !pressAll(position, listed(secondRow)).steps.slice(0, -columns).some(Boolean);
}

/** The next step for a solvable position. Null if it is solved, or its rules have no such method. */
export function explain(position: Position): Step | null {
  const above = position.steps.findIndex(Boolean);
  if (above < 0 || !['classic', 'three'].includes(position.rules)) return null;
  const presses = isAtBottom(position) ? topRowPresses(position) : [];
  return presses.length > 0
    ? { kind: 'top', square: presses[0], presses }
    : { kind: 'clear', square: above + position.size.columns, above };
}
