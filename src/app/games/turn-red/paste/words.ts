import { Words } from '../../../core/language';
import { count, quoted } from '../../../core/words';

const SYMBOLS =
  'Use 1, #, x or * for a square to fix, and 0, a period, o or a hyphen for a finished one.';

const english = {
  forms: 'Paste a Gridplay link, a board, or a game from Simon Tatham’s Flip.',
  rules: 'Rules',
  howToDraw: 'Arrow keys move. Enter or Space changes the color of one square.',
  allFinished: 'Choose the squares to fix.',
  symbols: SYMBOLS,
  /** Flip's own menus are in English. */
  flip: {
    seedOnly:
      'That Flip ID holds only a random seed. In Flip, choose Game, then Specific, and copy the ID there.',
    incomplete: 'That Flip ID is incomplete. It should read WxH:matrix,grid.',
    matrixNotHex: 'The matrix in that Flip ID is not hex.',
    matrixLength: (needed: number, found: number) =>
      `The matrix in that Flip ID is the wrong length: it takes ${count(needed, 'hex digit')}, not ${found}.`,
    otherShapes: 'That Flip game uses other flip shapes. Only the Crosses type can be played here.',
    several: 'There is more than one Flip ID. Keep the one to open, and delete the rest.',
    otherGame: 'That saved game is not one of Flip.',
    saveIncomplete: 'That saved game is incomplete. Copy the whole file.',
    hasMoves: 'That saved game has moves in it. Choose which board to open.',
  },
  picture: {
    noRows: `No rows of squares were found. ${SYMBOLS}`,
    unknown: (row: number, symbol: string) =>
      `Row ${row} has ${quoted(symbol)}, which is not a square. ${SYMBOLS}`,
    emptyCell: (row: number) =>
      `Row ${row} has an empty cell. Put 0 there if that square is finished.`,
    emptyCells:
      'There are empty cells. Put 0 in each finished square, or remove them if they are not part of the board.',
    group: (row: number, group: string) =>
      `In row ${row}, ${quoted(group)} could be one square or several. Separate every square or none, with one row a line.`,
    ragged: (row: number, found: number, otherRow: number, usual: number) =>
      `Row ${row} has ${count(found, 'square')}, but row ${otherRow} has ${usual}.`,
    thirdColor: (row: number, symbol: string) =>
      `Row ${row} has ${quoted(symbol)}, which is a square only under the Three colors rules.`,
    several: (boards: number) =>
      `The text has ${boards} boards, or one with a break in it. Choose one, or delete what is not part of it.`,
    spaces:
      'A space could be a finished square or only a separator. Choose, or put 0 in each finished square.',
    lastColumn: (columns: number) =>
      `Every row ends in an empty cell, so the board could be ${columns} columns wide or ${columns + 1}. Choose one.`,
    whichToFix: (one: string, other: string) =>
      `Either ${one} or ${other} could be the squares to fix. Choose one.`,
    rowOrWords: (row: string) =>
      `The text has ${quoted(row)} among words, where it could be a row or not. Choose, or give it a line of its own.`,
  },
  choices: {
    board: (number: number) => `Board ${number}`,
    columns: (columns: number) => `${columns} columns`,
    fix: (symbol: string) => `Fix ${symbol}`,
    spacesAreSquares: 'Spaces are squares',
    spacesSeparate: 'Spaces only separate',
    isRow: 'It is a row',
    isNotRow: 'It is not a row',
    start: 'The starting board',
    afterMoves: 'The board after the moves',
  },
  margins: {
    header: 'The column headings were left out.',
    labels: 'The row headings were left out.',
    bullets: 'The bullets were left out.',
    period: 'The last period was left out.',
  },
  /** The parts differ, and there is at least one. */
  leftOut([first, second, ...rest]: readonly string[]): string {
    if (second === undefined) return `${quoted(first)} was left out.`;
    if (rest.length === 0) return `${quoted(first)} and ${quoted(second)} were left out.`;
    return `${quoted(first)}, ${quoted(second)} and ${rest.length} more were left out.`;
  },
  titleSkipped: (title: string) => `${quoted(title)} was read as a title, not as a row.`,
};

declare module '../../../core/language' {
  interface Translation {
    paste: typeof english;
  }
}

export const PASTE_WORDS = new Words('paste', english);
