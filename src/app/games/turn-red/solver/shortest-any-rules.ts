/*
 * The reduced equations leave some squares free, and each choice of presses for those fixes the rest.
 * One more press of a free square, with what it forces, is a quiet pattern: it changes nothing. So the
 * solutions are one known solution plus each mix of those patterns, and weighing them all finds the
 * true minimum. Up to 12x12 there are at most 2^16 with two colors, which one transform weighs as in
 * `shortest-classic.ts`, and 3^6 with three, which are few enough to list.
 */
import { range, Square } from '../../../board/geometry';
import { listed, Position, RULE_SETS } from '../rules';
import { reducedEquations } from './equations';
import { peakOfTransform } from './walsh-hadamard';

/** How often each square is pressed. */
type Counts = readonly number[];

const add = (a: Counts, b: Counts, colors: number): Counts =>
  a.map((count, square) => (count + b[square]) % colors);

const total = (counts: Counts): number => counts.reduce((sum, count) => sum + count, 0);

function lightestOfTwoColors(known: Counts, quietPatterns: readonly Counts[]): Counts {
  const terms = known.map((count, square) => ({
    index: quietPatterns.reduce((mask, pattern, bit) => mask | (pattern[square] << bit), 0),
    value: 1 - 2 * count,
  }));
  const choice = peakOfTransform(terms, quietPatterns.length);
  return quietPatterns
    .filter((_, bit) => (choice >>> bit) & 1)
    .reduce((a, b) => add(a, b, 2), known);
}

function lightestOfThreeColors(known: Counts, [pattern, ...rest]: readonly Counts[]): Counts {
  if (!pattern) return known;
  const once = add(known, pattern, 3);
  return [known, once, add(once, pattern, 3)]
    .map((start) => lightestOfThreeColors(start, rest))
    .reduce((best, next) => (total(next) < total(best) ? next : best));
}

/** The shortest solution under any rule set, on a board of up to 12x12. */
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
