import { Size, squareCount } from '../../board/geometry';
import { sizeCode } from '../../core/sizes';
import type { Link } from '../../engine/game';
import { Result } from '../../core/result';
import { isRuleName, isSolved, Position, RULE_NAMES, RULE_SETS, RuleName } from './rules';
import { isSolvable } from './solver/solvable';
import { TURN_RED_WORDS } from './words';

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

/** Only Classic has `board`, so release 1, which knows no other rules, cannot misread a link. */
export const toLink = ({ rules, size, steps }: Position): Link =>
  rules === 'classic'
    ? { size: sizeCode(size), board: toHex(steps.map(Boolean)) }
    : { rules, size: sizeCode(size), squares: steps.join('') };

export const outOfRange = (size: Size, rules: RuleName) =>
  TURN_RED_WORDS.phrase(({ link }) =>
    link.sizeRange(size, RULE_SETS[rules].minSide, RULE_SETS[rules].maxSide),
  );

function fits({ rows, columns }: Size, rules: RuleName): boolean {
  const { minSide, maxSide } = RULE_SETS[rules];
  return [rows, columns].every((side) => side >= minSide && side <= maxSide);
}

/** Refuses a position that cannot be played. */
export function checkPuzzle(position: Position): Result<Position> {
  const { rules, size } = position;
  if (!fits(size, rules)) return { error: outOfRange(size, rules) };
  if (isSolved(position)) return { error: TURN_RED_WORDS.phrase(({ link }) => link.solved) };
  return isSolvable(position)
    ? { value: position }
    : { error: TURN_RED_WORDS.phrase(({ link }) => link.unsolvable) };
}

export function readHexPuzzle(size: Size, hex: string): Result<Position> {
  if (!fits(size, 'classic')) return { error: outOfRange(size, 'classic') };
  const stray = /[^0-9a-f]/iu.exec(hex);
  if (stray) return { error: TURN_RED_WORDS.phrase(({ link }) => link.notHex(stray[0])) };
  const digits = Math.ceil(squareCount(size) / 4);
  if (hex.length !== digits)
    return { error: TURN_RED_WORDS.phrase(({ link }) => link.length(size, digits, hex.length)) };
  const bits = [...hex].flatMap((digit) =>
    [3, 2, 1, 0].map((bit) => (parseInt(digit, 16) >> bit) & 1),
  );
  if (bits.includes(1, squareCount(size)))
    return { error: TURN_RED_WORDS.phrase(({ link }) => link.padding) };
  return checkPuzzle({ rules: 'classic', size, steps: bits.slice(0, squareCount(size)) });
}

function readDigits(rules: RuleName, size: Size, text: string): Result<Position> {
  if (!fits(size, rules)) return { error: outOfRange(size, rules) };
  const { colors } = RULE_SETS[rules];
  const digits = [...text];
  const stray = digits.find((digit) => !'012'.slice(0, colors).includes(digit));
  if (stray) return { error: TURN_RED_WORDS.phrase(({ link }) => link.notStep(stray, colors)) };
  if (digits.length !== squareCount(size))
    return { error: TURN_RED_WORDS.phrase(({ link }) => link.squares(size, digits.length)) };
  return checkPuzzle({ rules, size, steps: digits.map(Number) });
}

export function readLink(link: Partial<Link>): Result<Position> {
  const { rules = 'classic', size: code = '', board, squares } = link;
  if (!isRuleName(rules))
    return { error: TURN_RED_WORDS.phrase(({ link }) => link.rules(rules, RULE_NAMES)) };
  const sides = /^(\d{1,9})[x×](\d{1,9})$/i.exec(code);
  if (!sides) return { error: TURN_RED_WORDS.phrase(({ link }) => link.sizeForm) };
  const size = { rows: Number(sides[1]), columns: Number(sides[2]) };
  if (rules === 'classic') {
    return board === undefined
      ? { error: TURN_RED_WORDS.phrase(({ link }) => link.noBoard) }
      : readHexPuzzle(size, board);
  }
  return squares === undefined
    ? { error: TURN_RED_WORDS.phrase(({ link }) => link.noSquares) }
    : readDigits(rules, size, squares);
}

export const LINK = {
  parameters: ['rules', 'size', 'board', 'squares'],
  write: toLink,
  read: readLink,
};
