/*
 * Every solution is one known solution plus a mix of quiet patterns, the sets of presses that change
 * nothing, and weighing them all finds the true minimum. With three colors there are at most 3^6,
 * which are few enough to list.
 *
 * With two there are up to 2^20 choices, each written as a bit mask. Give each square a signature,
 * the mask of the patterns that contain it. A choice toggles the square when `choice & signature`
 * has an odd number of bits. Count +1 for a square left alone and -1 for a square pressed: the sum
 * for a choice is then
 *
 *     sum over squares of sign(square) * (-1) ^ bitCount(choice & signature(square))
 *
 * which is the Walsh-Hadamard transform of the signs, tallied by signature. So one transform weighs
 * every solution, and its largest entry is the one with the fewest presses.
 */
import { peakOfTransform } from './walsh-hadamard';

/** How often each square is pressed. */
type Counts = readonly number[];

const add = (a: Counts, b: Counts, colors: number): Counts =>
  a.map((count, square) => (count + b[square]) % colors);

const total = (counts: Counts): number => counts.reduce((sum, count) => sum + count, 0);

export function lightestOfTwoColors(known: Counts, quietPatterns: readonly Counts[]): Counts {
  const terms = known.map((count, square) => ({
    index: quietPatterns.reduce((mask, pattern, bit) => mask | (pattern[square] << bit), 0),
    value: 1 - 2 * count,
  }));
  const choice = peakOfTransform(terms, quietPatterns.length);
  return quietPatterns
    .filter((_, bit) => (choice >>> bit) & 1)
    .reduce((a, b) => add(a, b, 2), known);
}

export function lightestOfThreeColors(
  known: Counts,
  [pattern, ...rest]: readonly Counts[],
): Counts {
  if (!pattern) return known;
  const once = add(known, pattern, 3);
  return [known, once, add(once, pattern, 3)]
    .map((start) => lightestOfThreeColors(start, rest))
    .reduce((best, next) => (total(next) < total(best) ? next : best));
}
