/*
 * The reduced equations leave some squares free, and each choice of presses for those fixes the rest.
 * One more press of a free square, with what it forces, is a quiet pattern: it changes nothing. Adding
 * a pattern as many times as there are colors brings every count back, so the recursion below meets
 * each solution exactly once. Up to 12x12 there are at most 2^16 of them, or 3^6 with three colors.
 */
import { range, Square } from '../../../core/grid';
import { listed, Position, RULE_SETS } from '../rules';
import { reducedEquations } from './equations';

/** The shortest solution under any rule set, by weighing them all. */
export function shortestByWalk(position: Position): Square[] | null {
  const equations = reducedEquations(position);
  if (equations === null) return null;

  const { colors } = RULE_SETS[position.rules];
  const { length } = position.steps;
  const squares = range(length);
  const counts = Uint8Array.from(squares, (square) => equations.get(square)?.[length] ?? 0);
  const quietPatterns = squares
    .filter((square) => !equations.has(square))
    .map((free) =>
      Uint8Array.from(squares, (square) =>
        square === free ? 1 : (colors - (equations.get(square)?.[free] ?? 0)) % colors,
      ),
    );

  let total = counts.reduce((sum, count) => sum + count, 0);
  let best = { total, counts: counts.slice() };
  const add = (pattern: Uint8Array): void => {
    let sum = 0;
    for (let at = 0; at < length; at++) sum += counts[at] = (counts[at] + pattern[at]) % colors;
    total = sum;
  };
  const walk = (depth: number): void => {
    if (total < best.total) best = { total, counts: counts.slice() };
    if (depth === quietPatterns.length) return;
    for (let turn = 0; turn < colors; turn++) {
      walk(depth + 1);
      add(quietPatterns[depth]);
    }
  };
  walk(0);
  return listed([...best.counts]);
}
