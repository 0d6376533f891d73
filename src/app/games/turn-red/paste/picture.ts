import { sentences } from '../../../core/words';
import type { Reading } from '../../../contracts/puzzle-editor';
import { Position, RuleName } from '../rules';
import { findBoards, Found } from './find-boards';
import { trimMargins } from './margins';
import { readMatrix } from './matrix';
import { linesOf } from './pieces';
import { ask, choice, fault } from './reading';
import { PASTE_WORDS } from './words';

const MOST_CHOICES = 4;

function readBoard(board: readonly string[], rules: RuleName): Reading<Position> {
  const { rows, margins } = trimMargins(board);
  if (rows.length === 0) return fault(({ picture }) => picture.noRows);
  const note = PASTE_WORDS.phrase((words) =>
    sentences(...margins.map((margin) => words.margins[margin])),
  );
  return { ...readMatrix(rows, rules), note };
}

function readFound(found: Found, rules: RuleName): Reading<Position> {
  const { boards, title } = found;
  if (boards.length > 1) {
    const offered = boards
      .slice(0, MOST_CHOICES)
      .map((rows, at) => choice(({ choices }) => choices.board(at + 1), readBoard(rows, rules)));
    return ask(({ picture }) => picture.several(boards.length), ...offered);
  }
  const reading = readBoard(boards[0] ?? [], rules);
  const note = PASTE_WORDS.phrase(({ titleSkipped, leftOut }, language) =>
    sentences(
      title !== '' && titleSkipped(title),
      found.leftOut.length > 0 && leftOut([...new Set(found.leftOut)]),
      reading.note?.(language),
    ),
  );
  return { ...reading, note };
}

/** Reads a board drawn in text, whatever is around it. The note tells what was left out. */
export function readPicture(text: string, rules: RuleName): Reading<Position> {
  const lines = linesOf(text);
  const found = findBoards(lines);
  if (found.boards.length === 0) {
    // Read as a row, the first line shows what is wrong with it.
    const first = lines.flatMap(({ pieces }) => pieces).at(0);
    const reading = first && readMatrix([first.text], rules);
    if (reading && 'error' in reading) return { error: reading.error };
    return fault(({ picture }) => picture.noRows);
  }
  const plain = readFound(found, rules);
  const { doubt } = found;
  if (!doubt) return plain;
  const longer = readFound(findBoards(lines, true), rules);
  if ('error' in longer) return longer.choices ? longer : plain;
  if (found.boards.length === 1 && found.boards[0].length === 1 && 'error' in plain) return longer;
  return ask(
    ({ picture }) => picture.rowOrWords(doubt),
    choice(({ choices }) => choices.isRow, longer),
    choice(({ choices }) => choices.isNotRow, plain),
  );
}
