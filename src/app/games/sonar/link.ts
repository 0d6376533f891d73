import {
  columnLetters,
  isOnBoard,
  plainName,
  range,
  Size,
  squareAt,
  squareCount,
} from '../../board/geometry';
import { Translation } from '../../core/language';
import { Result } from '../../core/result';
import type { Link } from '../../engine/game';
import { SONAR_LINK_WORDS } from './link-words';
import {
  clueOf,
  Given,
  givenMarks,
  linesOf,
  MAX_SIDE,
  MIN_SIDE,
  Puzzle,
  squaresOf,
} from './puzzle';

type Say = (words: Translation['sonarLink']) => string;

/** A link spells each with its first letter. */
export const GIVENS: readonly Given[] = [
  'water',
  'single',
  'middle',
  'top',
  'bottom',
  'left',
  'right',
];

const refuse = (say: Say) => ({ error: SONAR_LINK_WORDS.phrase(say) });
const itemsOf = (text = '') => text.normalize('NFKC').match(/[^\s,;+\p{Pd}]+/gu) ?? [];
export const sum = (numbers: readonly number[]) => numbers.reduce((total, each) => total + each, 0);

export function toLink({ size, ships, rows, columns, givens }: Puzzle): Link {
  const given = givens.flatMap((each, at) => (each ? plainName(size, at) + each[0] : [])).join('-');
  const clues = { ships: ships.join('-'), rows: rows.join('-'), columns: columns.join('-') };
  return given ? { ...clues, given } : clues;
}

function readGivens(size: Size, text?: string): Result<Puzzle['givens']> {
  const givens = range(squareCount(size)).map((): Given | null => null);
  for (const item of itemsOf(text)) {
    const [, letter, digits, sign] = /^([a-z])(\d{1,3})([a-z])$/.exec(item.toLowerCase()) ?? [];
    const given = GIVENS.find(([first]) => first === sign);
    if (!given) return refuse((words) => words.notGiven(item));
    const [row, column] = [Number(digits) - 1, letter.charCodeAt(0) - 97];
    const name = letter.toUpperCase() + digits;
    if (!isOnBoard(size, row, column)) return refuse((words) => words.offBoard(name));
    if ((givens[squareAt(size, row, column)] ??= given) !== given)
      return refuse((words) => words.twice(name));
  }
  return { value: givens };
}

/** Why there is no solution, if sums alone show it. */
function plainCause(puzzle: Puzzle): Say | null {
  const { size, ships, rows, columns } = puzzle;
  const marks = givenMarks(puzzle);
  for (const clues of [rows, columns])
    if (sum(clues) !== sum(ships))
      return (words) => words.sum(clues === rows, sum(clues), sum(ships));
  for (const line of linesOf(size)) {
    const inLine = squaresOf(size, line).map((square) => marks[square]);
    const clue = clueOf(puzzle, line);
    const isRow = line.kind === 'row';
    if (
      clue < inLine.filter((mark) => mark === 'ship').length ||
      clue > inLine.filter((mark) => mark !== 'water').length
    )
      return (words) => words.clue(isRow, isRow ? `${line.index + 1}` : columnLetters(line.index));
  }
  return ships[0] > Math.max(...rows, ...columns) ? (words) => words.tooLong(ships[0]) : null;
}

/** Reads what a link says, whether or not that can be solved. */
export function parseLink(link: Partial<Link>): Result<Puzzle> {
  const lists: number[][] = [];
  for (const part of ['ships', 'rows', 'columns']) {
    const items = itemsOf(link[part]);
    if (!items.length) return refuse((words) => words.missing(part));
    const stray = items.find((item) => !/^\d{1,9}$/.test(item));
    if (stray) return refuse((words) => words.notNumber(part, stray));
    lists.push(items.map(Number));
  }
  const [ships, rows, columns] = lists;
  const size = { rows: rows.length, columns: columns.length };
  const longest = Math.max(size.rows, size.columns);
  if (Math.min(size.rows, size.columns) < MIN_SIDE || longest > MAX_SIDE)
    return refuse((words) => words.size(size.rows, size.columns));
  if (ships.some((length) => length < 1 || length > longest))
    return refuse((words) => words.length(longest));
  const givens = readGivens(size, link['given']);
  if ('error' in givens) return givens;
  return {
    value: { size, ships: ships.sort((a, b) => b - a), rows, columns, givens: givens.value },
  };
}

/** Also refuses a puzzle that plainly has no solution. The rest takes a search: see `solver/vet.ts`. */
export function readLink(link: Partial<Link>): Result<Puzzle> {
  const read = parseLink(link);
  const cause = 'value' in read && plainCause(read.value);
  return cause ? refuse((words) => `${words.noSolution} ${cause(words)}`) : read;
}

export const LINK = {
  parameters: ['ships', 'rows', 'columns', 'given'],
  write: toLink,
  read: readLink,
};
