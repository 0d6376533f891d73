import { Words } from '../core/language';

const labels = {
  hint: 'Hint',
  undo: 'Undo',
  redo: 'Redo',
  restart: 'Restart',
  status: 'Status',
  row: 'This row',
  column: 'This column',
  board: 'Whole board',
  around: 'Around this square',
  rowTones: 'Row as tones',
  columnTones: 'Column as tones',
  text: 'Board as text',
  otherGrid: 'Other grid',
  goTo: 'Go to square',
  repeat: 'Last message',
  messages: 'Messages',
  review: 'Review',
  daily: 'Daily puzzle',
  past: 'Past puzzles',
  share: 'Share',
  open: 'Open puzzle',
  export: 'Export',
  import: 'Import',
  help: 'Help',
  statistics: 'Statistics',
  options: 'Options',
};

export type LabeledId = keyof typeof labels;

const english = {
  labels,
  /** A phone shows only the first part. */
  ask: ['Ask', ' the board'],
  more: 'More',

  /** A state is a color, or "marked", "unfinished", "covered", "likely" or "ship". */
  nextSquare: (state: string) => `Next ${state} square`,
  previousSquare: (state: string) => `Previous ${state} square`,
  noneToJumpTo: (state: string) => `No ${state} square is left to play.`,
  onlySquare: (state: string) => `This is the only ${state} square.`,
  noMessages: 'No messages yet.',
};

declare module '../core/language' {
  interface Translation {
    commands: typeof english;
  }
}

export const COMMAND_WORDS = new Words('commands', english);
