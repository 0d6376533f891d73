/*
 * Every solution is one known solution combined with a choice of quiet patterns: at most 2^20
 * choices, each written as a bit mask. Give each square a signature, the mask of the patterns that
 * contain it. A choice toggles the square when `choice & signature` has an odd number of bits.
 * Count +1 for a square left alone and -1 for a square pressed: the sum for a choice is then
 *
 *     sum over squares of sign(square) * (-1) ^ bitCount(choice & signature(square))
 *
 * which is the Walsh-Hadamard transform of the signs, tallied by signature. So one transform weighs
 * every solution, and its largest entry is the one with the fewest presses.
 */
import { columnOf, range, rowOf, Size, Square, squareCount } from '../../../board/geometry';
import { Position } from '../rules';
import { allSolutions, BitRows, combine, Solutions } from './chase';
import { peakOfTransform, Term } from './walsh-hadamard';

const bitAt = (size: Size, rows: BitRows, square: Square): number =>
  (rows[rowOf(size, square)] >>> columnOf(size, square)) & 1;

function termOf(size: Size, { presses, quietPatterns }: Solutions, square: Square): Term {
  return {
    index: quietPatterns.reduce((mask, rows, bit) => mask | (bitAt(size, rows, square) << bit), 0),
    value: bitAt(size, presses, square) === 1 ? -1 : 1,
  };
}

/** The shortest solution under Classic rules. */
export function shortestByTransform(position: Position): Square[] | null {
  const solutions = allSolutions(position);
  if (solutions === null) return null;

  const { size } = position;
  const squares = range(squareCount(size));
  const terms = squares.map((square) => termOf(size, solutions, square));
  const choice = peakOfTransform(terms, solutions.quietPatterns.length);
  const shortest = solutions.quietPatterns
    .filter((_, bit) => (choice >>> bit) & 1)
    .reduce(combine, solutions.presses);
  return squares.filter((square) => bitAt(size, shortest, square) === 1);
}
