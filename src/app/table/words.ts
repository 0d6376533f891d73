import { Words } from '../core/language';
import { count, dateInWords } from '../core/words';

const commands = {
  hint: 'Hint',
  undo: 'Undo',
  redo: 'Redo',
  restart: 'Restart',
  status: 'Status',
  row: 'This row',
  column: 'This column',
  board: 'Whole board',
  around: 'Around this square',
  otherGrid: 'Other grid',
  goTo: 'Go to square',
  repeat: 'Last message',
  messages: 'Messages',
  daily: 'Daily puzzle',
  share: 'Share',
  open: 'Open puzzle',
  export: 'Export',
  import: 'Import',
  help: 'Help',
  statistics: 'Statistics',
  options: 'Options',
};

export type LabeledId = keyof typeof commands;

const english = {
  commands,
  /** A phone shows only the first part. */
  ask: ['Ask', ' the board'],
  more: 'More',

  /** A state is a color, or "marked", "unfinished", "covered", "likely" or "ship". */
  nextSquare: (state: string) => `Next ${state} square`,
  previousSquare: (state: string) => `Previous ${state} square`,
  noneToJumpTo: (state: string) => `No ${state} square is left to play.`,
  onlySquare: (state: string) => `This is the only ${state} square.`,

  boardLabel: (title: string) => `${title} board`,
  howToPlay: 'Arrow keys move, Enter plays a square, and question mark gives help.',
  howToPlayWithoutLetters:
    'Arrow keys move, Enter plays a square, and Help is at the top of the page.',
  prompt: 'Pick a square, or Tab to the board and use the arrow keys.',
  counter: (label: string) => `${label}: `,
  sampleBoard: 'This is a sample board. Your game is untouched.',
  noMessages: 'No messages yet.',

  field: { label: 'Square or command', stay: 'Stay open', go: 'Go', close: 'Close' },
  typeASquare: (last: string) => `Type a column letter and a row number, from A1 to ${last}.`,

  moveBoard: 'Move board',
  howToMove: 'Drag, or use the arrow keys',
  panelMoved: 'Board moved.',
  panelAtEdge: 'The board has no room to move that way.',

  badLink: 'That link cannot be opened.',
  nothingThere: 'There is nothing at that address.',

  waysToPlay: 'Ways to play',
  freePlay: 'Free play',
  daily: 'Daily',
  date: dateInWords,
  dailyOf: (date: string) => `Daily puzzle, ${dateInWords(date)}.`,
  notForStreak: 'It does not count for the streak.',
  newDay: 'A new day has begun.',
  mayFinish: 'You can finish this puzzle, or play today’s.',
  playToday: 'Play today’s puzzle',
  finishDaily: (date: string) => `Finish ${dateInWords(date).split(', ')[1]}`,
  todayIsDone: 'Today’s is done.',
  streak: (days: number) => `Streak: ${count(days, 'day')}.`,
};

declare module '../core/language' {
  interface Translation {
    table: typeof english;
  }
}

export const TABLE_WORDS = new Words('table', english);
