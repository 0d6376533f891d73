import { isPlayableSize, MAX_SIDE } from '../../../core/sizes';
import type { Reading } from '../../../contracts/puzzle-editor';
import { outOfRange } from '../link';
import { Position, RULE_SETS, RuleName } from '../rules';
import { ask, choice, fault } from './reading';
import { cellsOf, commonest, isSign, stepsOf, symbolsOf } from './signs';

type Table = readonly (readonly string[])[];

/** From the outside in: "1 0; 0 1" is two rows. */
const SEPARATORS = [';', ',', '|', '\t', ' '];
const PICTOGRAPH = /^[\p{So}\p{Extended_Pictographic}]$/u;

function rowsOfLine(line: string): string[] {
  const splits = SEPARATORS.map((separator) =>
    line.split(separator).filter((part) => part && symbolsOf(part).length > 0),
  );
  const isRows = (parts: string[]) =>
    parts.length > 1 && parts.every((part) => symbolsOf(part).length > 1);
  return splits.find(isRows) ?? [line];
}

/** Keeps empty cells, but for those that merely close the row. */
function splitRow(row: string): { cells: string[]; endsEmpty: boolean } {
  const text = row.replace(/["'“”‘’•+]/g, '');
  const separator = SEPARATORS.find((mark) => mark !== ' ' && isBetween(mark, text));
  if (!separator) return { cells: cellsOf(text), endsEmpty: false };
  const cells = text.split(separator).map((cell) => cell && cellsOf(cell).join(' '));
  const end = cells.findLastIndex(Boolean) + 1;
  return { cells: cells.slice(0, end), endsEmpty: end < cells.length && /[,\t]/.test(separator) };
}

const isBetween = (mark: string, text: string) =>
  text.split(mark).filter((part) => part && cellsOf(part).length > 0).length > 1;

const isColorUnder = (rules: RuleName, symbol: string) =>
  (stepsOf(symbol) ?? Infinity) < RULE_SETS[rules].colors;

function findFault(cells: readonly string[], row: number, rules: RuleName) {
  const stray = symbolsOf(cells.join('')).find((symbol) => !isColorUnder(rules, symbol));
  if (stray && isSign(stray)) return fault(({ picture }) => picture.thirdColor(row, stray));
  if (stray) return fault(({ picture }) => picture.unknown(row, stray));
  if (cells.includes('')) return fault(({ picture }) => picture.emptyCell(row));
  // "1.0" in a spreadsheet's cell is not three squares.
  const group = cells.length > 1 && cells.find((cell) => [...cell].length > 1);
  return group ? fault(({ picture }) => picture.group(row, group)) : null;
}

function toPosition(table: Table, rules: RuleName): Reading<Position> {
  // Blames a row that differs from most others, even if that is the first.
  const widths = table.map((row) => row.length);
  const columns = commonest(widths);
  const odd = widths.findIndex((width) => width !== columns);
  const usual = widths.indexOf(columns);
  if (odd >= 0)
    return fault(({ picture }) => picture.ragged(odd + 1, widths[odd], usual + 1, columns));
  const size = { rows: table.length, columns };
  if (!isPlayableSize(size)) return { error: outOfRange(size, rules) };
  return { value: { rules, size, steps: table.flat().map((sign) => stepsOf(sign) ?? 0) } };
}

/** Two pictures that we have no meaning for, such as black and white squares. */
function askWhichToFix(table: Table, rules: RuleName): Reading<Position> | null {
  const used = [...new Set(table.flat())];
  const isKnown = used.every((sign) => isColorUnder(rules, sign));
  if (used.length !== 2 || isKnown || !used.every((sign) => PICTOGRAPH.test(sign))) return null;
  const readings = used.map((toFix) => {
    const digits = table.map((row) => row.map((symbol) => (symbol === toFix ? '1' : '0')));
    return toPosition(digits, rules);
  });
  // Both readings have the same shape, and so the same fault.
  if ('error' in readings[0]) return readings[0];
  return ask(
    ({ picture }) => picture.whichToFix(used[0], used[1]),
    ...used.map((toFix, at) => choice(({ choices }) => choices.fix(toFix), readings[at])),
  );
}

/** With no sign for a finished square, spaces that differ from row to row may be those squares. */
function askAboutSpaces(rows: readonly string[], rules: RuleName): Reading<Position> | null {
  const lines = rows.map((row) => row.trimEnd());
  if (!lines.some((line) => line.includes(' ')) || new Set(lines).size === 1) return null;
  const width = lines.reduce((most, line) => Math.max(most, [...line].length), 0);
  if (width > MAX_SIDE) return fault(({ picture }) => picture.spaces);
  const table = lines.map((line) => Array.from({ length: width }, (_, at) => [...line][at] ?? ' '));
  return ask(
    ({ picture }) => picture.spaces,
    choice(({ choices }) => choices.spacesAreSquares, toPosition(table, rules)),
    choice(({ choices }) => choices.spacesSeparate, toPosition(rows.map(symbolsOf), rules)),
  );
}

/** Reads rows that have no wrapping left. */
export function readMatrix(lines: readonly string[], rules: RuleName): Reading<Position> {
  const rows = lines.length === 1 ? rowsOfLine(lines[0]) : lines;
  const table = rows.map(symbolsOf);
  const question = askWhichToFix(table, rules);
  if (question) return question;

  const split = rows.map(splitRow);
  // A spreadsheet's empty first columns, or a table's border.
  const margin = split.reduce(
    (least, row) => Math.min(least, row.cells.findIndex(Boolean)),
    Infinity,
  );
  for (const [index, { cells }] of split.entries()) {
    const found = findFault(cells.slice(margin), index + 1, rules);
    if (found) return found;
  }

  const board = toPosition(table, rules);
  const hasFinished = table.some((row) => row.some((sign) => stepsOf(sign) === 0));
  if (!hasFinished && rows.some((row) => /^[,;\t]|[,;\t]$/.test(row)))
    return fault(({ picture }) => picture.emptyCells);
  const spaces = hasFinished ? null : askAboutSpaces(rows, rules);
  if (spaces) return spaces;

  // Empty cells on both sides are a loose selection. On the right alone they may be a column.
  if ('error' in board || margin > 0 || !split.every((row) => row.endsEmpty)) return board;
  const { columns } = board.value.size;
  const wider = table.map((row) => [...row, '0']);
  return ask(
    ({ picture }) => picture.lastColumn(columns),
    choice(({ choices }) => choices.columns(columns), board),
    choice(({ choices }) => choices.columns(columns + 1), toPosition(wider, rules)),
  );
}
