import { count, quoted } from '../../../core/words';

export const FLIP_FAULTS = {
  seedOnly:
    'That Flip ID holds only a random seed. In Flip, choose Game, then Specific, and copy the ID there.',
  incomplete: 'That Flip ID is incomplete. It should read WxH:matrix,grid.',
  matrixNotHex: 'The matrix in that Flip ID is not hex.',
  matrixLength: (needed: number, found: number) =>
    `The matrix in that Flip ID is the wrong length: it takes ${count(needed, 'hex digit')}, not ${found}.`,
  otherShapes: 'That Flip game uses other flip shapes. Only the Crosses type can be played here.',
};

const SYMBOLS =
  'Use 1, #, x or * for a square to fix, and 0, a period, o or a hyphen for a finished one.';

export const PICTURE_FAULTS = {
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
};

export const titleSkipped = (title: string) =>
  `${quoted(title)} was read as a title, not as a row.`;
