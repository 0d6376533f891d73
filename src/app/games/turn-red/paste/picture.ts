import { isPlayableSize } from '../../../core/grid';
import { Result } from '../../../core/result';
import { checkPuzzle } from '../link';
import { LINK_FAULTS } from '../words';
import { Position } from '../rules';
import { PICTURE_FAULTS, titleSkipped } from './words';
import { countTitleLines, FILLER, NOT_A_SQUARE } from './title';

const TO_FIX = /[1#x*]/i;
/** Chat programs put these around a picture. */
const CODE_FENCE = /^\s*```\w*\s*$/;
const EMPTY_CELL = /(^|[,;\t])[,;\t]|[,;\t]$/m;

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

const isFilled = (line: string) => line.replace(FILLER, '') !== '';

function readRows(lines: readonly string[], hasEmptyCells: boolean): Result<Position> {
  const table = lines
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

  // With no other sign for a finished square, the empty cells may be squares and not a margin.
  if (hasEmptyCells && rows.flat().every(Boolean)) return { error: PICTURE_FAULTS.emptyCells };
  const ragged = findRagged(rows.map((row) => row.length));
  if (ragged) return { error: ragged };
  const size = { rows: rows.length, columns: rows[0].length };
  if (!isPlayableSize(size)) return { error: LINK_FAULTS.sizeRange(size) };
  return checkPuzzle({ rules: 'classic', size, steps: rows.flat().map(Number) });
}

/** Reads a typed board, a row a line. The note, or the error, tells of a title that was skipped. */
export function readPicture(text: string): Result<{ position: Position; note?: string }> {
  const lines = text
    .normalize('NFKC')
    .replace(/[\u200b\ufeff]/g, '')
    .split(/[\r\n\u0085\u2028\u2029]/)
    .filter((line) => isFilled(line) && !CODE_FENCE.test(line));
  if (lines.length === 0) return { error: PICTURE_FAULTS.noRows };

  const titleLines = lines.slice(0, countTitleLines(lines));
  const title = titleLines.join(' ').trim();
  const note = title ? titleSkipped(title) : undefined;
  const board = readRows(lines.slice(titleLines.length), EMPTY_CELL.test(text));
  if ('error' in board) return note ? { error: `${board.error} ${note}` } : board;
  return { value: { position: board.value, note } };
}
