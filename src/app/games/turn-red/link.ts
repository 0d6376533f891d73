import { isPlayableSize, Size, sizeCode, squareCount } from '../../core/grid';
import type { Link } from '../../engine/game';
import { Result } from '../../core/result';
import { LINK_FAULTS } from './words';
import { isSolved, Position } from './rules';
import { isSolvable } from './solver/chase';

/** High bit first, padded with zero bits to a whole digit. */
export function toHex(bits: readonly boolean[]): string {
  let hex = '';
  for (let start = 0; start < bits.length; start += 4) {
    let digit = 0;
    for (let bit = start; bit < start + 4; bit++) digit = digit * 2 + (bits[bit] ? 1 : 0);
    hex += digit.toString(16);
  }
  return hex;
}

export const toLink = ({ size, unfinished }: Position): Link => ({
  size: sizeCode(size),
  board: toHex(unfinished),
});

/** Refuses a position that cannot be played. */
export function checkPuzzle(position: Position): Result<Position> {
  if (isSolved(position)) return { error: LINK_FAULTS.solved };
  return isSolvable(position) ? { value: position } : { error: LINK_FAULTS.unsolvable };
}

export function readHexPuzzle(size: Size, hex: string): Result<Position> {
  if (!isPlayableSize(size)) return { error: LINK_FAULTS.sizeRange(size) };
  const stray = /[^0-9a-f]/iu.exec(hex);
  if (stray) return { error: LINK_FAULTS.notHex(stray[0]) };
  const digits = Math.ceil(squareCount(size) / 4);
  if (hex.length !== digits) return { error: LINK_FAULTS.length(size, digits, hex.length) };
  const bits = [...hex].flatMap((digit) =>
    [8, 4, 2, 1].map((bit) => (parseInt(digit, 16) & bit) > 0),
  );
  if (bits.includes(true, squareCount(size))) return { error: LINK_FAULTS.padding };
  return checkPuzzle({ size, unfinished: bits.slice(0, squareCount(size)) });
}

export function readLink({ size, board }: Partial<Link>): Result<Position> {
  const sides = /^(\d{1,9})[x×](\d{1,9})$/i.exec(size ?? '');
  if (!sides) return { error: LINK_FAULTS.sizeForm };
  if (board === undefined) return { error: LINK_FAULTS.noBoard };
  return readHexPuzzle({ rows: Number(sides[1]), columns: Number(sides[2]) }, board);
}

export const LINK = { parameters: ['size', 'board'], write: toLink, read: readLink };
