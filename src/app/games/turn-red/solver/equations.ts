/*
 * Presses commute, and as many presses of a square as there are colors change nothing. So a solution
 * is a count for each square, and each square gives one equation: the presses that reach it add up to
 * its steps, modulo the colors. 2 and 3 are prime, so Gauss-Jordan elimination solves these, and in
 * both every number but 0 is its own inverse. It works for any shape of press, in time that grows
 * with the cube of the squares: enough for 12x12, not for Classic's 32x32.
 */
import { Square } from '../../../board/geometry';
import { flippedBy, Position, RULE_SETS } from '../rules';

/** A factor for each square's presses, and last, what they must add up to. */
export type Equation = Uint8Array;

/**
 * For each square whose presses follow from the rest, the only equation that has it, with factor 1.
 * The other squares are free. Null if the position has no solution.
 */
export function reducedEquations({ rules, size, steps }: Position): Map<Square, Equation> | null {
  const { colors } = RULE_SETS[rules];
  const reduced = new Map<Square, Equation>();
  const cancel = (from: Equation, square: Square, using: Equation) => {
    const times = colors - from[square];
    if (times === colors) return;
    for (let at = 0; at < from.length; at++) from[at] = (from[at] + times * using[at]) % colors;
  };
  for (const [square, step] of steps.entries()) {
    const equation = new Uint8Array(steps.length + 1);
    // Every shape is symmetric, so the squares that flip this one are those that it flips.
    for (const pressed of flippedBy(size, square, rules)) equation[pressed] = 1;
    equation[steps.length] = step;
    reduced.forEach((known, pivot) => cancel(equation, pivot, known));

    const pivot = equation.findIndex(Boolean);
    if (pivot === steps.length) return null;
    if (pivot < 0) continue;
    const scaled = equation.map((factor) => (factor * equation[pivot]) % colors);
    reduced.forEach((known) => cancel(known, pivot, scaled));
    reduced.set(pivot, scaled);
  }
  return reduced;
}
