import { columnOf, range, rowOf, Square } from '../../../board/geometry';
import { listed, Position, RULE_SETS } from '../rules';
import { allSolutions, BitRows } from './chase';
import { reducedEquations } from './equations';
import { lightestOfThreeColors, lightestOfTwoColors } from './lightest';

/** For Classic rules only, on a board of any size. */
function shortestByChasing(position: Position): Square[] | null {
  const solutions = allSolutions(position);
  if (solutions === null) return null;

  const { size, steps } = position;
  const countsOf = (rows: BitRows) =>
    steps.map((_, square) => (rows[rowOf(size, square)] >>> columnOf(size, square)) & 1);
  const { presses, quietPatterns } = solutions;
  return listed(lightestOfTwoColors(countsOf(presses), quietPatterns.map(countsOf)));
}

/**
 * For any rule set, on a board of up to 12x12. The reduced equations leave some squares free, and
 * one more press of a free square, with what it forces, is a quiet pattern.
 */
export function shortestByEquations(position: Position): Square[] | null {
  const equations = reducedEquations(position);
  if (equations === null) return null;

  const { colors } = RULE_SETS[position.rules];
  const squares = range(position.steps.length);
  const known = squares.map((square) => equations.get(square)?.at(-1) ?? 0);
  const quietPatterns = squares
    .filter((square) => !equations.has(square))
    .map((free) =>
      squares.map((square) =>
        square === free ? 1 : (colors - (equations.get(square)?.[free] ?? 0)) % colors,
      ),
    );
  return listed((colors === 2 ? lightestOfTwoColors : lightestOfThreeColors)(known, quietPatterns));
}

/**
 * The fewest presses that solve the position, in ascending order, or null if none do. A square that
 * needs two presses is listed twice.
 */
export const shortestSolution = (position: Position): Square[] | null =>
  (position.rules === 'classic' ? shortestByChasing : shortestByEquations)(position);
