import { isPlayableSize } from '../../../grid/grid';
import { Result } from '../../../result';
import { checkPuzzle } from '../link';
import { LINK_FAULTS } from '../messages';
import { Position } from '../rules';
import { PICTURE_FAULTS } from './messages';

const TO_FIX = /[1#x*]/i;
const NOT_A_SQUARE = /[^1#x*0.o\-\s,;/"]/giu;
/** Chat programs put these around a picture. */
const CODE_FENCE = /^\s*```\w*\s*$/;
const FILLER = /[\s,;/"]/g;

/**
 * A title is made of words, or is a size such as "5x5". A row with a slip in it, such as "1l01" or
 * "#REF!,1,0", is mostly squares: that has to be reported, not skipped.
 */
function isTitle(line: string): boolean {
  if (
    /^[\s"#]*([2-9]|[1-3]\d)\s*[x×]\s*([2-9]|[1-3]\d)[\s,;:"]*$/i.test(line) &&
    /[2-9]/.test(line)
  )
    return true;
  const cells = line.split(FILLER).filter(Boolean);
  const squares = cells.filter((cell) => cell.length === 1 && !cell.match(NOT_A_SQUARE));
  if (squares.length * 2 > cells.length) return false;
  const strays = line.match(NOT_A_SQUARE) ?? [];
  const letters = strays.filter((stray) => /\p{L}/u.test(stray));
  const symbols = line.replace(FILLER, '').replace(/^[#*-]+|[#*-]+$/g, '');
  const hasWord = /\p{L}{3}/u.test(line) && new Set(letters).size >= 3;
  return hasWord || (letters.length >= 2 && strays.length * 2 > symbols.length);
}

/** Splits on commas, semicolons and tabs, keeping empty cells but for those at the end. */
function cellsOf(row: string): string[] {
  const cells = row
    .replaceAll('"', '')
    .split(/[,;\t]/)
    .map((cell) => cell.trim());
  return cells.slice(0, cells.findLastIndex(Boolean) + 1);
}

function readRow(cells: readonly string[], row: number): Result<boolean[]> {
  const stray = cells.join('').match(NOT_A_SQUARE);
  if (stray) return { error: PICTURE_FAULTS.unknown(row, stray[0]) };
  if (cells.includes('')) return { error: PICTURE_FAULTS.emptyCell(row) };
  const groups = cells.flatMap((cell) => cell.split(/\s+/));
  // "1.0" in a spreadsheet's cell is not three squares.
  const group = groups.length > 1 && groups.find((symbols) => symbols.length > 1);
  if (group) return { error: PICTURE_FAULTS.group(row, group) };
  return { value: [...groups.join('')].map((symbol) => TO_FIX.test(symbol)) };
}

/** Blames a row that differs from most others, even if that is the first. */
function findRagged(widths: readonly number[]): string | null {
  const tally = new Map<number, number>();
  for (const width of widths) tally.set(width, (tally.get(width) ?? 0) + 1);
  const [usual] = [...tally].reduce((best, entry) => (entry[1] > best[1] ? entry : best));
  const odd = widths.findIndex((width) => width !== usual);
  return odd < 0
    ? null
    : PICTURE_FAULTS.ragged(odd + 1, widths[odd], widths.indexOf(usual) + 1, usual);
}

/** Reads a typed board, a row a line. */
export function readPicture(text: string): Result<{ position: Position; title?: string }> {
  const isFilled = (line: string) => line.replace(FILLER, '') !== '';
  const lines = text
    .normalize('NFKC')
    .replace(/[\u200b\ufeff]/g, '')
    .split(/[\r\n\u0085\u2028\u2029]/)
    .filter((line) => isFilled(line) && !CODE_FENCE.test(line));
  const firstRow = lines.findIndex((line) => !isTitle(line));
  if (firstRow < 0) return { error: PICTURE_FAULTS.noRows };

  const table = lines
    .slice(firstRow)
    .flatMap((line) => line.split('/'))
    .filter(isFilled)
    .map(cellsOf);
  // A spreadsheet's empty first columns, or an indent of tabs.
  const margin = table.reduce(
    (least, cells) => Math.min(least, cells.findIndex(Boolean)),
    Infinity,
  );
  const rows: boolean[][] = [];
  for (const cells of table) {
    const row = readRow(cells.slice(margin), rows.length + 1);
    if ('error' in row) return row;
    rows.push(row.value);
  }

  const ragged = findRagged(rows.map((row) => row.length));
  if (ragged) return { error: ragged };
  const size = { rows: rows.length, columns: rows[0].length };
  if (!isPlayableSize(size)) return { error: LINK_FAULTS.sizeRange(size) };
  const puzzle = checkPuzzle({ size, unfinished: rows.flat() });
  if ('error' in puzzle) return puzzle;
  const title = lines.slice(0, firstRow).join(' ').trim() || undefined;
  return { value: { position: puzzle.value, title } };
}
