/*
 * Lifts boards out of their wrapping without knowing any wrapping by name. Text is cut at all that
 * no row can hold. The commonest width among the pieces made of signs is the board's, and each piece
 * is then a row or words. A board is a run of rows that no words interrupt. A piece that is nearly a
 * row counts as one, so that its slip is reported and the board does not silently lose a row.
 */
import { ENDS_SENTENCE, isCounting } from './margins';
import { Line, Piece } from './pieces';
import { cellsOf, commonest, isSign, stepsOf, symbolsOf } from './signs';

export interface Found {
  readonly boards: readonly (readonly string[])[];
  /** The words above the first row, and all else that is no part of a board. */
  readonly title: string;
  readonly leftOut: readonly string[];
  /** A word of a sentence that could also be a row. */
  readonly doubt?: string;
}

interface Shape {
  readonly width: number;
  /** The signs that the rows use, and whether they set their squares apart. */
  readonly signs: ReadonlySet<string>;
  readonly isSpaced: boolean;
}

const SIZE = /^#*[1-9]\d?[x×][1-9]\d?$/i;
const STROKE = /^(?:-{2,}|\*{3,}|#{3,})$/;
/** 2 is a sign under one rule set, but far more often part of a number. */
const isPlainSign = (symbol: string) => isSign(symbol) && symbol !== '2';
const isMostly = <T>(items: readonly T[], test: (item: T) => boolean) =>
  items.filter(test).length * 2 > items.length;
const isStroke = ({ symbols }: Piece) => STROKE.test(symbols.join(''));

function shapeOf(lines: readonly Line[]): Shape {
  const isPure = ({ symbols, isLabel }: Piece) => !isLabel && symbols.every(isSign);
  const alone = lines.flatMap(({ pieces }) => (pieces.every(isPure) ? pieces : []));
  const likely = lines
    .flatMap(({ pieces }) => pieces)
    .filter((piece) => !piece.isLabel && isMostly(piece.symbols, isSign));
  // The surest rows decide: those with a line to themselves, that cannot be rules.
  const [sure, fair] = [alone, likely].map((some) => some.filter((piece) => !isStroke(piece)));
  const rows = sure.length > 0 ? sure : fair.length > 1 ? fair : alone.length > 0 ? alone : likely;
  // Last first: in a tie, a title must not set the width.
  const widths = rows.map(({ symbols }) => symbols.length);
  if (ENDS_SENTENCE.test(rows.map(({ text }) => text).join(''))) widths[widths.length - 1]--;
  const width = commonest(widths.reverse());
  const signs = new Set(rows.flatMap(({ symbols }) => symbols.filter(isSign)));
  return { width, signs, isSpaced: rows.every(({ text }) => cellsOf(text).length > 1) };
}

function isWords({ text, symbols, isLabel }: Piece, { width }: Shape): boolean {
  if (isLabel) return true;
  // "10x10" can be a row too.
  if (SIZE.test(symbols.join(''))) return !symbols.every(isPlainSign) || symbols.length !== width;
  const strays = symbols.filter((symbol) => !isPlainSign(symbol));
  const cells = cellsOf(text);
  if (strays.length === 0 || isMostly(cells, isSign) || isCounting(cells)) return false;
  if (/^[\p{L}!?]+$/u.test(symbols.join('')) && !isMostly(symbols, isSign)) return true;
  const letters = new Set(strays.filter((symbol) => /\p{L}/u.test(symbol)));
  return letters.size >= 3 || (width > 0 && Math.abs(symbols.length - width) > 1);
}

/** A number that is not written as the rows are: "Level 10" over "#." or over "1 0". */
function isNumber(text: string, { width, signs, isSpaced }: Shape): boolean {
  if (!/^\s*#?\d+\s*$/.test(text)) return false;
  const colors = new Set([...signs].map(stepsOf));
  const isForeign = (sign: string) => !signs.has(sign) && colors.has(stepsOf(sign));
  return isSpaced || [...text].some(isForeign) || (width < 3 && text.includes('2'));
}

/** Beside words, only the look of a row tells "Board: 110" from "Level: 10". */
function fits(text: string, shape: Shape): boolean {
  const [symbols, { width }] = [symbolsOf(text), shape];
  if (isNumber(text, shape)) return false;
  if (symbols.length === width) return isMostly(symbols, isSign);
  return symbols.length > 2 && Math.abs(symbols.length - width) === 1 && symbols.every(isPlainSign);
}

/** A line of one sign is a rule if the rows never use that sign, and have another for its color. */
function findRules(lines: readonly Line[], shape: Shape): Set<Line> {
  const strokes = new Set(lines.filter(({ pieces }) => pieces.length === 1 && isStroke(pieces[0])));
  const rows = lines.flatMap((line) => (strokes.has(line) ? [] : [...rowsIn(line, shape)]));
  // Past any bullet.
  const used = new Set(rows.flatMap(({ text }) => [...text.replace(/^\s*[-*#] /, '')]));
  const colors = new Set([...used].map(stepsOf));
  const isRule = ({ pieces: [{ symbols }] }: Line) =>
    !used.has(symbols[0]) && colors.has(stepsOf(symbols[0]));
  return new Set([...strokes].filter(isRule));
}

function rowsIn({ pieces }: Line, shape: Shape): Set<Piece> {
  const rows = pieces.filter((piece) => !isWords(piece, shape));
  if (rows.length === pieces.length) return new Set(rows);
  if (!rows.some(({ text }) => fits(text, shape))) return new Set();
  return new Set(rows.filter(({ symbols }) => symbols.length > 1));
}

/** The first or last word of a piece, if it would make a row: "my board is 110". */
function rowAtEdge({ text, isLabel }: Piece, shape: Shape): string | undefined {
  const cells = cellsOf(text);
  if (isLabel && cells.length === 1) return undefined;
  return [cells[0], cells[cells.length - 1]].find((cell) => {
    const symbols = [...cell];
    return symbols.length === shape.width && symbols.every(isPlainSign) && fits(cell, shape);
  });
}

/** A gap parts two boards only where both sides are as tall: a lone blank line is just untidy. */
function partAtGaps(blocks: readonly string[][]): string[][] {
  const filled = blocks.filter((rows) => rows.length > 0);
  const areAlike = filled.every(({ length }) => length > 1 && length === filled[0].length);
  return areAlike ? filled : [filled.flat()];
}

/** With `takeDoubts`, each word that could be a row is one. */
export function findBoards(lines: readonly Line[], takeDoubts = false): Found {
  const shape = shapeOf(lines);
  const rules = findRules(lines, shape);
  const runs: string[][][] = [[[]]];
  const title: string[] = [];
  const leftOut: string[] = [];
  let doubt: string | undefined;
  let last: { line: Line; isLabeled: boolean } | undefined;
  let hasWordsSince = false;
  const gap = () => runs[runs.length - 1].push([]);

  for (const line of lines) {
    if (line.pieces.length === 0 || rules.has(line)) {
      if (/[^\s,;"`()[\]{}]/.test(line.text.replace(/```.*/, ''))) leftOut.push(line.text.trim());
      gap();
      continue;
    }
    const rows = rowsIn(line, shape);
    if (rows.size > 1) gap();
    const words: string[] = [];
    for (const piece of line.pieces) {
      const isAccountedFor = rows.has(piece) || (piece.isLabel && rows.size === 1);
      const edge = isAccountedFor ? undefined : rowAtEdge(piece, shape);
      // On a line of several rows, one more is no coincidence.
      const isSure = rows.size > 1 && !piece.isLabel;
      if (!isSure) doubt ??= edge;
      const row = rows.has(piece) ? piece.text : (takeDoubts || isSure) && edge;
      if (row && row === edge) leftOut.push(piece.text.replace(edge, '').trim());
      if (!row) {
        words.push(piece.text.trim());
        hasWordsSince ||= last?.line === line;
        continue;
      }
      // "Row 2:" goes on from "Row 1:", but "After:" starts again.
      const isLabeled = words.length > 0;
      if (last && (hasWordsSince || (isLabeled && !last.isLabeled))) runs.push([[]]);
      runs.at(-1)?.at(-1)?.push(row);
      last = { line, isLabeled };
      hasWordsSince = false;
    }
    if (last?.line === line) leftOut.push(words.join(' '));
    else (last ? leftOut : title).push(line.text.trim());
    hasWordsSince = last?.line !== line;
  }

  const boards = runs.flatMap(partAtGaps);
  // A signature or a lone "..." is no second board.
  const isStray = (rows: string[]) =>
    boards.length > 1 && rows.length === 1 && cellsOf(rows[0]).join('').length < shape.width;
  return {
    boards: boards.filter((rows) => !isStray(rows)),
    title: title.join(' '),
    leftOut: [...leftOut, ...boards.filter(isStray).flat()].filter(Boolean),
    doubt,
  };
}
