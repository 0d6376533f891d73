/*
 * An opener, with the clearing that follows it, changes only what clearing leaves, and such changes
 * add up. Gauss-Jordan elimination over them gives a cure for each of some key squares, which leaves
 * the other keys alone, and the openers that it has no use for give the quiet patterns. On a solvable
 * board, the keys decide the rest of what is left.
 */
import { range, Square } from '../../../board/geometry';
import { listed, Position, press, RULE_SETS, Solution, solvedPosition, tally } from '../rules';
import { clear, Part, Variant } from './clearing';

/** The most cures that are worth listing in full. */
const SHORT_TABLE = 8;

/** A number for each square: its presses, or its steps from the goal color. */
type Counts = readonly number[];

/** How often each square is pressed, and the board that this finishes. */
interface Mix {
  readonly presses: Counts;
  readonly left: Counts;
}

export interface Cure {
  /** What clearing has left. */
  readonly left: Counts;
  /** The openers to press before clearing again. */
  readonly presses: Solution;
}

export interface Method extends Part {
  /** What each opener makes of a finished board, once that is cleared again. */
  readonly effects: ReadonlyMap<Square, Counts>;
  /** For each key square, the cure of one step there. */
  readonly keys: ReadonlyMap<Square, Solution>;
  /** All that can be left, each with its shortest cure. Null if that is too much to list. */
  readonly table: readonly Cure[] | null;
  /** Every quiet pattern is a mix of these. */
  readonly quiet: readonly Solution[];
}

const add = (a: Counts, b: Counts, times: number, colors: number): Counts =>
  a.map((count, square) => (count + times * b[square]) % colors);

function eliminate(mixes: readonly Mix[], colors: number) {
  const plus = (a: Mix, b: Mix, times: number): Mix => ({
    presses: add(a.presses, b.presses, times, colors),
    left: add(a.left, b.left, times, colors),
  });
  const cancel = (from: Mix, using: Mix, key: Square) => plus(from, using, colors - from.left[key]);
  const keys = new Map<Square, Mix>();
  const quiet: Solution[] = [];
  for (let mix of mixes) {
    for (const [key, known] of keys) mix = cancel(mix, known, key);
    const key = mix.left.findIndex(Boolean);
    if (key < 0) {
      quiet.push(listed(mix.presses));
      continue;
    }
    // With three colors, twice 2 is 1.
    const scaled = plus(mix, mix, mix.left[key] - 1);
    keys.forEach((known, other) => keys.set(other, cancel(known, scaled, key)));
    keys.set(key, scaled);
  }
  return { keys: [...keys].sort(([a], [b]) => a - b), quiet };
}

/** Breadth first and in reading order, so what remains of a cure that is under way is a cure here too. */
function shortestCures(effects: Method['effects'], nothing: Counts, colors: number): Cure[] {
  const cures = new Map<string, Cure>([[nothing.join(), { left: nothing, presses: [] }]]);
  for (const { left, presses } of cures.values()) {
    for (const [opener, effect] of effects) {
      const next = { left: add(left, effect, colors - 1, colors), presses: [...presses, opener] };
      if (!cures.has(next.left.join())) cures.set(next.left.join(), next);
    }
  }
  return [...cures.values()].slice(1);
}

export function methodFor({ rules, size }: Variant, part: Part): Method {
  const { colors } = RULE_SETS[rules];
  const solved = solvedPosition(size, rules);
  const tried = part.openers.map((opener) => ({ opener, ...clear(press(solved, opener), part) }));
  const effects = new Map(tried.map(({ opener, position }) => [opener, position.steps]));
  const { keys, quiet } = eliminate(
    tried.map(({ opener, position, presses }) => ({
      presses: tally(solved, [opener, ...presses]),
      left: add(solved.steps, position.steps, colors - 1, colors),
    })),
    colors,
  );
  const openersIn = ({ presses }: Mix) => listed(presses).filter((square) => effects.has(square));
  const isShort = colors ** keys.length - 1 <= SHORT_TABLE;
  return {
    ...part,
    effects,
    keys: new Map(keys.map(([key, mix]) => [key, openersIn(mix)])),
    table: isShort ? shortestCures(effects, solved.steps, colors) : null,
    quiet,
  };
}

/** The openers that a solvable position still needs. Empty if clearing alone would finish the part. */
export function cureOf(position: Position, method: Method): Solution {
  const { steps } = clear(position, method).position;
  const keys = [...method.keys];
  if (method.table) {
    const isLeft = ({ left }: Cure) => keys.every(([key]) => left[key] === steps[key]);
    return method.table.find(isLeft)?.presses ?? [];
  }
  const presses = keys.flatMap(([key, cure]) => range(steps[key]).flatMap(() => cure));
  return listed(tally(position, presses));
}
