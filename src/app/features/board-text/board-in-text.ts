import { describeSquare } from '../../board/board';
import { Clue } from '../../board/clues';
import { columnLetters, range, Square, squareAt } from '../../board/geometry';
import { Language } from '../../core/language';
import { GameBoard, GameSquare } from '../../engine/game-board';
import { BOARD_TEXT_WORDS } from './words';

export interface BoardInText {
  readonly text: string;
  /** Where each square's character is in the text. */
  readonly offsets: readonly number[];
}

/** No game has these. They go to the ringed squares, one for each note that those have. */
const RINGS = '*%&$?';
/** It takes the place of the space before a row's clue, since a display has no cell to spare. */
const STATUS = { met: '=', exceeded: '!' };

const distinct = <T>(items: readonly T[]) => [...new Set(items)];
const statusOf = ({ status }: Clue) => (status ? STATUS[status] : ' ');

function signsOf(squares: readonly GameSquare[]): string[] {
  const notes = distinct(squares.flatMap(({ pointed, note }) => (pointed && note) || []));
  return squares.map(
    ({ pointed, note = '', sign }) => (pointed && RINGS[notes.indexOf(note)]) || sign,
  );
}

/** Many notes, such as the odds, would swamp the legend. */
function meaningOf(squares: readonly GameSquare[]): string {
  const whole = distinct(squares.map(describeSquare));
  return (whole.length > 3 ? distinct(squares.map(({ state }) => state)) : whole).join(' / ');
}

/** Each figure is under its column, unless one is too wide for that. */
function columnClues(clues: readonly Clue[]): string[] {
  if (clues.some(({ figure }) => figure.length > 1))
    return [clues.map((clue) => `${statusOf(clue).trim()}${clue.figure}`).join(' ')];
  return [clues.map(({ figure }) => figure), clues.map(statusOf)]
    .map((signs) => `  ${signs.join('')}`.trimEnd())
    .filter(Boolean);
}

/** The column letters, a line for each row, any clues, the message and the legend. */
export function boardInText(board: GameBoard, message: string, language: Language): BoardInText {
  const { size, squares, clues } = board;
  const words = BOARD_TEXT_WORDS.in(language);
  const signs = signsOf(squares);
  const columns = range(size.columns);
  const offsets: Square[] = [];

  const letters = columns.map((column) => columnLetters(column).at(-1)).join('');
  let text = `${`  ${letters} ${board.name ?? ''}`.trimEnd()}\n`;
  for (const row of range(size.rows)) {
    text += `${row + 1} `;
    for (const column of columns) {
      offsets.push(text.length);
      text += signs[squareAt(size, row, column)];
    }
    const clue = clues?.rows.at(row);
    text += clue ? `${statusOf(clue)}${clue.figure}\n` : '\n';
  }

  const legend = distinct(signs)
    .sort()
    .map((sign) => `${sign} ${meaningOf(squares.filter((_, square) => signs[square] === sign))}`);
  const below = [
    ...columnClues(clues?.columns ?? []),
    message,
    ...legend,
    clues && words.clues(STATUS.met, STATUS.exceeded),
  ];
  return { text: text + below.filter(Boolean).join('\n'), offsets };
}
