/*
 * A lattice for ships of length n takes every nth square of each row and of each column, so no such
 * ship can avoid it. For length 2 the lattices are the two colors of a checkerboard. Shots that
 * keep to one lattice find the ship without waste, and the best lattice is the one with the least
 * left.
 */
import { columnOf, range, rowOf, Square, squareCount } from '../../../board/geometry';
import { FLEETS } from '../fleets';

type Lattice = readonly Square[];

const { size, ships } = FLEETS.classic;

const areCoprime = (a: number, b: number): boolean => (b === 0 ? a === 1 : areCoprime(b, a % b));

const latticeOf = (length: number, slope: number, offset: number): Lattice =>
  range(squareCount(size)).filter(
    (square) => (slope * rowOf(size, square) + columnOf(size, square)) % length === offset,
  );

const latticesFor = (length: number): Lattice[] =>
  range(length)
    .filter((slope) => areCoprime(length, slope))
    .flatMap((slope) => range(length).map((offset) => latticeOf(length, slope, offset)));

const LATTICES = new Map(ships.map(({ length }) => [length, latticesFor(length)]));

/**
 * For each square, from 0 to 1, the share of a ship's lattices that it lies on. Each square still
 * to be tried halves a lattice's weight, so the shots drift onto one lattice and then stay on it.
 */
export function latticeShares(length: number, chances: readonly number[]): number[] {
  const shares = chances.map(() => 0);
  let total = 0;
  for (const lattice of LATTICES.get(length) ?? []) {
    let weight = 1;
    for (const square of lattice) if (chances[square] > 0) weight /= 2;
    for (const square of lattice) shares[square] += weight;
    total += weight;
  }
  return shares.map((share) => share / total);
}
