import { symbolsOf } from './signs';

/** A stretch of one line that could be a row, as far as punctuation can tell. */
export interface Piece {
  readonly text: string;
  readonly symbols: readonly string[];
  /** A colon or an equals sign follows it. */
  readonly isLabel: boolean;
}

export interface Line {
  readonly text: string;
  /** None for a blank line, a code fence or a table's rule. */
  readonly pieces: readonly Piece[];
}

/**
 * No row has these inside it. The group keeps the mark that ends a label, bold or not. A slash after
 * a letter that is no sign ends no row: it is inside a cell, such as "#N/A".
 */
const CUT = /([:=])(?:\*\* )?|\\n?|(?<![a-np-wyz])\/|[()[\]{}<>`]/i;
const FENCE_LANGUAGE = /```(?![xo]+\s*$)[a-z][\w+]*\s*$/i;
/** "2) " or "2. ", but not the start of "1. 0. 1." */
const LIST_NUMBER =
  /(?<=^|^<\w{1,9}>|^\[\w{1,9}\]|^[>`]{1,3}) *(\d{1,2})(?:\)|\.(?= +(?!\d\.(?: |$))[^\s/;,]))/;
const ONE_IN_BRACKETS = /\[([^\s[\]])\]/gu;
const ONLY_STROKES = /^[-\s|+=:_~–—\u2500-\u257f]*$/;
const NEVER_SQUARES = /[+=:_~–—\u2500-\u257f]|--[|\s]+--/;

const tidy = (text: string) =>
  text
    .replace(/[\u200b-\u200f\u2060\ufeff]|\u20e3|\p{Variation_Selector}/gu, '')
    // A little at a time: normalizing is quadratic in a run of accents.
    .replace(/\P{ASCII}{1,32}/gu, (run) => run.normalize('NFKC'))
    .replace(/[│┃║]/g, '|');

function piecesOf(line: string): Piece[] {
  if (ONLY_STROKES.test(line) && NEVER_SQUARES.test(line)) return [];
  const parts = line
    .replace(FENCE_LANGUAGE, '')
    .replace(LIST_NUMBER, '$1:')
    .replace(ONE_IN_BRACKETS, '$1 ')
    .split(CUT);
  const hasSlashes = /[^<[]\//.test(line);
  const pieces: Piece[] = [];
  for (let at = 0; at < parts.length; at += 2) {
    const symbols = symbolsOf(parts[at]);
    // Spaces after a label or a slash are no indent.
    const text = hasSlashes || parts[at - 1] ? parts[at].replace(/^ +/, '') : parts[at];
    if (symbols.length > 0) pieces.push({ text, symbols, isLabel: parts[at + 1] !== undefined });
  }
  return pieces;
}

/** A run of empty lines, such as the rest of a spreadsheet, counts as one. */
export const linesOf = (text: string): Line[] =>
  tidy(text)
    .split(/\r\n|[\r\n\u0085\u2028\u2029]/)
    .filter((line, at, all) => line !== all[at - 1] || /[^\s,;]/.test(line))
    .map((line) => ({ text: line, pieces: piecesOf(line) }));
