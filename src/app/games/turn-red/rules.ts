import {
  columnOf,
  isOnBoard,
  rowOf,
  Size,
  Square,
  squareAt,
  squareCount,
} from '../../board/geometry';
import { MAX_SIDE, MIN_SIDE } from '../../core/sizes';
import { drawDistinct, Random } from '../../core/random';

export type RuleName = 'classic' | 'wrap' | 'diagonal' | 'three';

export interface RuleSet {
  /** A press takes a square one step toward the goal color, and from there to the farthest. */
  readonly colors: 2 | 3;
  /** What a press flips, as rows down and columns across from itself. */
  readonly shape: readonly (readonly [down: number, across: number])[];
  /** Whether opposite edges touch. */
  readonly wraps: boolean;
  readonly minSide: number;
  readonly maxSide: number;
}

// prettier-ignore
const PLUS = [[0, 0], [-1, 0], [1, 0], [0, -1], [0, 1]] as const;
// prettier-ignore
const SALTIRE = [[0, 0], [-1, -1], [-1, 1], [1, -1], [1, 1]] as const;
const SMALL: RuleSet = { colors: 2, shape: PLUS, wraps: false, minSide: 3, maxSide: 12 };

export const RULE_SETS: Record<RuleName, RuleSet> = {
  classic: { ...SMALL, minSide: MIN_SIDE, maxSide: MAX_SIDE },
  wrap: { ...SMALL, wraps: true },
  diagonal: { ...SMALL, shape: SALTIRE },
  three: { ...SMALL, colors: 3 },
};

export const RULE_NAMES = Object.keys(RULE_SETS) as readonly RuleName[];

export const isRuleName = (data: unknown): data is RuleName =>
  RULE_NAMES.some((name) => name === data);

export interface Position {
  readonly rules: RuleName;
  readonly size: Size;
  /** Each square's steps from the goal color: 1 is the other color, and 2 the third. */
  readonly steps: readonly number[];
}

/** Squares to press, in ascending order. One that needs two presses is listed twice. */
export type Solution = readonly Square[];

export const solvedPosition = (size: Size, rules: RuleName = 'classic'): Position => ({
  rules,
  size,
  steps: new Array<number>(squareCount(size)).fill(0),
});

/** The pressed square comes first. */
export function flippedBy(size: Size, square: Square, rules: RuleName = 'classic'): Square[] {
  const { shape, wraps } = RULE_SETS[rules];
  return shape.flatMap(([down, across]) => {
    const row = rowOf(size, square) + down;
    const column = columnOf(size, square) + across;
    if (!wraps && !isOnBoard(size, row, column)) return [];
    return squareAt(size, (row + size.rows) % size.rows, (column + size.columns) % size.columns);
  });
}

function shift({ rules, size, steps }: Position, squares: readonly Square[], by: 1 | -1): Position {
  const { colors } = RULE_SETS[rules];
  const next = [...steps];
  for (const square of squares) {
    for (const at of flippedBy(size, square, rules)) next[at] = (next[at] + by + colors) % colors;
  }
  return { rules, size, steps: next };
}

export const pressAll = (position: Position, squares: readonly Square[]): Position =>
  shift(position, squares, -1);

/** The position from which those presses lead to this one. With two colors it is `pressAll`. */
export const unpressAll = (position: Position, squares: readonly Square[]): Position =>
  shift(position, squares, 1);

export const press = (position: Position, square: Square): Position => pressAll(position, [square]);

export const isSolved = ({ steps }: Position): boolean => !steps.some(Boolean);

export const countUnfinished = ({ steps }: Position): number => steps.filter(Boolean).length;

/** How many presses of each square are still in effect after these. */
export function tally({ rules, steps }: Position, presses: readonly Square[]): number[] {
  const counts = steps.map(() => 0);
  for (const square of presses) counts[square] = (counts[square] + 1) % RULE_SETS[rules].colors;
  return counts;
}

/** Lists each square as many times as its count. */
export const listed = (counts: readonly number[]): Square[] =>
  counts.flatMap((count, square) => new Array<Square>(count).fill(square));

/**
 * Takes back presses of `shuffleMoves` distinct squares of a solved board. On some sizes a set of
 * presses cancels out, so it draws again. That ends: no two squares flip the same set, so swapping
 * one press spoils the cancellation; and pressing every square changes a corner or the square next
 * to it under every rule set.
 */
export function deal(
  size: Size,
  shuffleMoves: number,
  random: Random,
  rules: RuleName = 'classic',
): Position {
  for (;;) {
    const presses = drawDistinct(random, squareCount(size), shuffleMoves);
    const position = unpressAll(solvedPosition(size, rules), presses);
    if (!isSolved(position)) return position;
  }
}
