/*
 * A lattice for ships of length n takes every nth square of each row and of each column, so no such
 * ship can avoid it. For length 2 the lattices are the two colors of a checkerboard. Shots that
 * keep to one lattice find the ship without waste, and the best lattice is the one with the least
 * left.
 */
import { range, Size } from '../../../board/geometry';

const areCoprime = (a: number, b: number): boolean => (b === 0 ? a === 1 : areCoprime(b, a % b));

/**
 * For each square, from 0 to 1, the share of a ship's lattices that it lies on. Each square still
 * to be tried halves a lattice's weight, so the shots drift onto one lattice and then stay on it.
 */
export function latticeShares(
  { rows, columns }: Size,
  length: number,
  chances: readonly number[],
): number[] {
  const shares = chances.map(() => 0);
  let total = 0;
  for (const slope of range(length).filter((slope) => areCoprime(length, slope))) {
    const latticeOf = new Array<number>(chances.length);
    for (let row = 0, at = 0; row < rows; row++)
      for (let column = 0; column < columns; column++)
        latticeOf[at++] = (slope * row + column) % length;
    const weights = new Array<number>(length).fill(1);
    for (let at = 0; at < chances.length; at++) if (chances[at] > 0) weights[latticeOf[at]] /= 2;
    for (let at = 0; at < chances.length; at++) shares[at] += weights[latticeOf[at]];
    for (const weight of weights) total += weight;
  }
  return shares.map((share) => share / total);
}
