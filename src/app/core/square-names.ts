import { columnOf, isOnBoard, range, rowOf, Size, Square, squareAt, squareCount } from './grid';

export type LetterStyle = 'plain' | 'nato';

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const NATO = (
  'Alfa Bravo Charlie Delta Echo Foxtrot Golf Hotel India Juliett Kilo Lima Mike November ' +
  'Oscar Papa Quebec Romeo Sierra Tango Uniform Victor Whiskey X-ray Yankee Zulu'
).split(' ');

/** A to Z, then AA, AB and so on. */
export function columnName(column: number, style: LetterStyle = 'plain'): string {
  const letters = column < 26 ? [column] : [Math.floor(column / 26) - 1, column % 26];
  return style === 'nato'
    ? letters.map((letter) => NATO[letter]).join(' ')
    : letters.map((letter) => ALPHABET[letter]).join('');
}

export function squareName(size: Size, square: Square, style: LetterStyle = 'plain'): string {
  const gap = style === 'nato' ? ' ' : '';
  return `${columnName(columnOf(size, square), style)}${gap}${rowOf(size, square) + 1}`;
}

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
