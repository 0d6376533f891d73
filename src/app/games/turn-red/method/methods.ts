import { range, sameSize } from '../../../board/geometry';
import { listed, RULE_SETS, Solution, solvedPosition, tally } from '../rules';
import { partsOf, Variant } from './clearing';
import { Method, methodFor } from './cures';

/** Each step of Explain asks again, and the rules and the size seldom change. */
let last: (Variant & { readonly methods: readonly Method[] }) | undefined;

/** One for each part of the board. */
export function methodsOf({ rules, size }: Variant): readonly Method[] {
  if (last?.rules !== rules || !sameSize(last.size, size)) {
    const methods = partsOf({ rules, size }).map((part) => methodFor({ rules, size }, part));
    last = { rules, size, methods };
  }
  return last.methods;
}

/** Sets of presses that change nothing. Every such set is a mix of these. */
export const quietPatternsOf = (variant: Variant): Solution[] =>
  methodsOf(variant).flatMap(({ quiet }) => quiet);

/** Every mix of some patterns but the empty one, shortest first. */
export function mixesOf({ rules, size }: Variant, patterns: readonly Solution[]): Solution[] {
  const solved = solvedPosition(size, rules);
  const grow = (mixes: Solution[], pattern: Solution) =>
    range(RULE_SETS[rules].colors).flatMap((times) =>
      mixes.map((mix) => listed(tally(solved, [...mix, ...range(times).flatMap(() => pattern)]))),
    );
  return patterns
    .reduce(grow, [[]])
    .slice(1)
    .sort((a, b) => a.length - b.length);
}
