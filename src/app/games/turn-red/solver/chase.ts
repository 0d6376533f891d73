/*
 * Presses commute and cancel in pairs, so a solution is a set of squares. Once the presses of the
 * top row are chosen, the rest are forced: only the square below can still fix an unfinished one.
 * Chasing down the board like this finishes every row but the last, and what is left there depends
 * linearly (over GF(2)) on the board and the top row. So Gaussian elimination needs one unknown a
 * column, not one a square, and it finds every top row that leaves nothing.
 */
import { columnOf, range, rowOf, Size } from '../../../board/geometry';
import { Position } from '../rules';

/** A set of squares: one 32-bit word a row, in which bit 0 is the first column. */
export type BitRows = readonly number[];

/** The solutions are `presses` combined with each subset of `quietPatterns`, and no others. */
interface Solutions {
  readonly presses: BitRows;
  /** A basis of the sets of presses that change nothing. */
  readonly quietPatterns: readonly BitRows[];
}

interface Chase {
  readonly presses: BitRows;
  /** The squares of the last row that stay unfinished. */
  readonly leftover: number;
}

function toBitRows({ size, steps }: Position): BitRows {
  const rows = range(size.rows).fill(0);
  steps.forEach((step, square) => (rows[rowOf(size, square)] |= step << columnOf(size, square)));
  return rows;
}

function chase(size: Size, board: BitRows, topRow: number): Chase {
  const wholeRow = -1 >>> (32 - size.columns);
  const presses: number[] = [];
  let above = 0;
  let pressed = topRow;
  for (const unfinished of board) {
    presses.push(pressed);
    const flipped = above ^ pressed ^ (pressed << 1) ^ (pressed >>> 1);
    above = pressed;
    pressed = (unfinished ^ flipped) & wholeRow;
  }
  return { presses, leftover: pressed };
}

const combine = (a: BitRows, b: BitRows): BitRows => a.map((row, index) => row ^ b[index]);

/** Clears the lowest leftover bit of each pivot in turn. No pivot has the bit of an earlier one. */
function eliminate(start: Chase, pivots: readonly Chase[]): Chase {
  let { presses, leftover } = start;
  for (const pivot of pivots) {
    const lowestBit = pivot.leftover & -pivot.leftover;
    if ((leftover & lowestBit) === 0) continue;
    presses = combine(presses, pivot.presses);
    leftover ^= pivot.leftover;
  }
  return { presses, leftover };
}

/** For Classic rules only. */
export function allSolutions(position: Position): Solutions | null {
  const { size } = position;
  const solvedBoard = range(size.rows).fill(0);
  const pivots: Chase[] = [];
  const quietPatterns: BitRows[] = [];
  for (const column of range(size.columns)) {
    const reduced = eliminate(chase(size, solvedBoard, 1 << column), pivots);
    if (reduced.leftover === 0) quietPatterns.push(reduced.presses);
    else pivots.push(reduced);
  }
  const { presses, leftover } = eliminate(chase(size, toBitRows(position), 0), pivots);
  return leftover === 0 ? { presses, quietPatterns } : null;
}
