import { Size, squareCount } from '../core/grid';
import { squareName } from '../core/square-names';

export const count = (amount: number, noun: string) =>
  `${amount} ${noun}${amount === 1 ? '' : 's'}`;

export const sizeInWords = ({ rows, columns }: Size) => `${rows} rows by ${columns} columns`;

export const COMMANDS = {
  hint: 'Hint',
  undo: 'Undo',
  status: 'Status',
  row: 'This row',
  column: 'This column',
  board: 'Whole board',
  around: 'Around this square',
  next: (state: string) => `Next ${state} square`,
  previous: (state: string) => `Previous ${state} square`,
  goTo: 'Go to square',
  repeat: 'Last message',
  help: 'Help',
  daily: 'Daily puzzle',
  share: 'Share',
  open: 'Open puzzle',
  statistics: 'Statistics',
  export: 'Export',
  import: 'Import',
};

export const boardLabel = (title: string) => `${title} board`;

export const boardDescription = (letterKeys: boolean) =>
  `Arrow keys move, Enter plays a square, and ${letterKeys ? 'question mark gives help' : 'Help is under More'}.`;

export const DAILY = 'Daily';
export const SAMPLE_BOARD = 'This is a sample board. Your game is untouched.';
export const NO_MESSAGES = 'No messages yet.';
export const noneToJumpTo = (state: string) => `No ${state} square is left to play.`;
export const onlySquare = (state: string) => `This is the only ${state} square.`;

const squareRange = (size: Size) => `A1 to ${squareName(size, squareCount(size) - 1)}`;
export const GO_TO_FAULTS = {
  unreadable: (size: Size) => `Type a column letter and a row number, from ${squareRange(size)}.`,
  'off-board': (size: Size) =>
    `That square is off the board, which runs from ${squareRange(size)}.`,
};

export const PANEL_MOVED = 'Board moved.';
export const PANEL_AT_EDGE = 'The board has no room to move that way.';

export const quitQuestion = (title: string) => ({
  title: `Quit this ${title} game?`,
  text: 'Your moves in this game will be lost.',
  no: 'Keep playing',
  yes: 'Quit game',
});

export const hintsUsed = (hints: number) => `${hints ? count(hints, 'hint') : 'No hints'} used.`;
export const HINTS_FAILED =
  'The hint solver is not working right now. You can play on, and ask again later.';

export const opened = {
  fresh: 'New game.',
  link: 'Puzzle opened.',
  daily: 'Daily puzzle.',
};
export const resumed = (status: string) => `You are on this puzzle already. ${status}`;

export const LINK_COPIED = 'Link copied.';
export const badLink = (reason: string) => `That link cannot be opened. ${reason}`;

export const PASTE_FAULTS = {
  empty: 'Paste or type a puzzle first.',
  tooLong: 'That text is over 1 MB, which is too long to be a puzzle.',
  foreignLink: 'That link is not a link to a Gridplay puzzle.',
  noPuzzle: 'That link names a game but no puzzle. Share gives the link of a puzzle.',
};

/** Quotes a player's text, cut to a length that fits a message. */
export const quoted = (text: string) => `“${text.length > 30 ? `${text.slice(0, 30)}…` : text}”`;
