/*
 * The player's presses are a solution, and every other is that one plus a mix of quiet patterns. Of
 * the shortest, the nearest is the one that differs from theirs least.
 *
 * With two colors it is found as in `lightest.ts`, with a second term for each square: +1 if a choice
 * leaves it as the player had it, and -1 if not. The first term is scaled so that it always outweighs
 * all of the second.
 */
import { peakOfTransform } from '../solver/walsh-hadamard';

/** How often each square is pressed. */
export type Counts = readonly number[];

export const total = (counts: Counts): number => counts.reduce((sum, count) => sum + count, 0);

const add = (a: Counts, b: Counts, colors: number): Counts =>
  a.map((count, square) => (count + b[square]) % colors);

function withTwoColors(pressed: Counts, patterns: readonly Counts[]): Counts {
  const terms = pressed.map((count, square) => ({
    index: patterns.reduce((mask, pattern, bit) => mask | (pattern[square] << bit), 0),
    value: (1 - 2 * count) * (pressed.length + 1) + 1,
  }));
  const choice = peakOfTransform(terms, patterns.length);
  return patterns.filter((_, bit) => (choice >>> bit) & 1).reduce((a, b) => add(a, b, 2), pressed);
}

function withThreeColors(pressed: Counts, patterns: readonly Counts[]): Counts {
  const distance = (counts: Counts) =>
    total(counts.map((count, square) => Math.abs(count - pressed[square])));
  const solutions = patterns.reduce<Counts[]>(
    (found, pattern) =>
      found.flatMap((counts) => {
        const once = add(counts, pattern, 3);
        return [counts, once, add(once, pattern, 3)];
      }),
    [pressed],
  );
  return solutions.reduce((best, next) =>
    (total(next) - total(best) || distance(next) - distance(best)) < 0 ? next : best,
  );
}

/** `patterns` is a basis of the quiet patterns. */
export const nearestShortest = (pressed: Counts, patterns: readonly Counts[], colors: 2 | 3) =>
  (colors === 2 ? withTwoColors : withThreeColors)(pressed, patterns);
