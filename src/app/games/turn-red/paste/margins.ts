import { columnName } from '../../../core/square-names';
import { cellsOf, stepsOf, symbolsOf } from './signs';

export type Margin = 'header' | 'labels' | 'bullets' | 'period';

/** A period after digits, in rows that have no other, is no square. */
export const ENDS_SENTENCE = /^[^.]*\d\.\s*$/;
const FIRST_CELL = /^[\s,;|"']*([^\s,;|"']+)["']? *[\s,;|]/;

const areLetters = (cells: readonly string[]) =>
  cells.length > 1 && cells.every((cell, at) => cell.toUpperCase() === columnName(at));
const areNumbers = (cells: readonly string[]) =>
  [0, 1].some((first) => cells.every((cell, at) => cell === `${first + at}`));
/** Up to 2, numbers in order could be squares. */
export const isCounting = (cells: readonly string[]) =>
  areLetters(cells) || (areNumbers(cells) && Number(cells.at(-1)) > 2);

/** A bullet is a sign too. It is no square if the squares run together, or have another sign. */
function areBullets(firsts: readonly string[], rests: readonly string[]): boolean {
  const [bullet] = firsts;
  if (!/^[-*#]$/.test(bullet) || firsts.some((first) => first !== bullet)) return false;
  if (rests.every((rest) => cellsOf(rest).length === 1 && symbolsOf(rest).length > 1)) return true;
  const used = symbolsOf(rests.join(''));
  return !used.includes(bullet) && used.some((sign) => stepsOf(sign) === stepsOf(bullet));
}

/** Takes off what runs along a board's edge, and tells what it was. */
export function trimMargins(all: readonly string[]): { rows: string[]; margins: Margin[] } {
  const margins: Margin[] = [];
  const [top, next] = [all[0], all[1]].map((row = '') => cellsOf(row));
  // Headings have no cell over the row headings.
  const isIndented = top.length > 1 && top.length === next.length - 1;
  const isHeader = (row: string, at: number) =>
    isCounting(cellsOf(row)) || (at === 0 && isIndented && top.length > 2 && areNumbers(top));
  let rows = all.filter((row, at) => !isHeader(row, at));
  const hasHeader = rows.length < all.length;
  if (hasHeader) margins.push('header');

  const firsts = rows.map((row) => FIRST_CELL.exec(row)?.[1] ?? '');
  const rests = rows.map((row) => row.replace(FIRST_CELL, ''));
  const areLabels = isCounting(firsts) || (hasHeader && areNumbers(firsts) && isIndented);
  if (areLabels || areBullets(firsts, rests)) {
    margins.push(areLabels ? 'labels' : 'bullets');
    rows = rests;
  }

  const [first, final] = [rows[0], rows.at(-1)].map((row = '') => symbolsOf(row).length);
  if (ENDS_SENTENCE.test(rows.join('')) && (rows.length === 1 || final === first + 1)) {
    margins.push('period');
    rows = rows.map((row) => row.replace('.', ''));
  }
  return { rows, margins };
}
