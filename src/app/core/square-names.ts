import {
  columnLetters,
  plainName,
  columnOf,
  isOnBoard,
  range,
  rowOf,
  Size,
  Square,
  squareAt,
  squareCount,
} from '../board/geometry';

export type LetterStyle = 'plain' | 'nato';

const NATO = (
  'Alfa Bravo Charlie Delta Echo Foxtrot Golf Hotel India Juliett Kilo Lima Mike November ' +
  'Oscar Papa Quebec Romeo Sierra Tango Uniform Victor Whiskey X-ray Yankee Zulu'
).split(' ');

export function columnName(column: number, style: LetterStyle = 'plain'): string {
  const letters = columnLetters(column);
  return style === 'nato'
    ? [...letters].map((letter) => NATO.find((word) => word.startsWith(letter))).join(' ')
    : letters;
}

/** What a square is called in each style: "B2", "Bravo 2". */
export const SQUARE_NAMERS: Record<LetterStyle, typeof plainName> = {
  plain: plainName,
  nato: (size, square) =>
    `${columnName(columnOf(size, square), 'nato')} ${rowOf(size, square) + 1}`,
};

export const squareName = (size: Size, square: Square, style: LetterStyle = 'plain'): string =>
  SQUARE_NAMERS[style](size, square);

export const lastSquareName = (size: Size): string => squareName(size, squareCount(size) - 1);

/** Reads "c7", "C 7", "7c" or "Charlie 7". Null for any other text, or a square off the board. */
export function parseSquare(size: Size, text: string): Square | null {
  const compact = (typed: string) => typed.toUpperCase().replace(/[\s,-]/g, '');
  const match = /^([A-Z]+)(\d+)$|^(\d+)([A-Z]+)$/.exec(compact(text.normalize('NFKC')));
  if (!match) return null;
  const letters = match[1] ?? match[4];
  const row = Number(match[2] ?? match[3]) - 1;
  const column = range(size.columns).findIndex((index) =>
    [columnName(index), compact(columnName(index, 'nato'))].includes(letters),
  );
  return isOnBoard(size, row, column) ? squareAt(size, row, column) : null;
}
