import { Size, squareCount } from '../core/grid';
import { squareName } from '../core/square-names';
import { count, dateInWords, sentences } from '../core/words';

export const COMMANDS = {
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

export const nextSquare = (state: string) => `Next ${state} square`;
export const previousSquare = (state: string) => `Previous ${state} square`;

export const boardLabel = (title: string) => `${title} board`;

export const boardDescription = (letterKeys: boolean) =>
  `Arrow keys move, Enter plays a square, and ${letterKeys ? 'question mark gives help' : 'Help is at the top of the page'}.`;

export const SAMPLE_BOARD = 'This is a sample board. Your game is untouched.';
export const NO_MESSAGES = 'No messages yet.';
export const noneToJumpTo = (state: string) => `No ${state} square is left to play.`;
export const onlySquare = (state: string) => `This is the only ${state} square.`;

export const FIELD = { label: 'Square or command', stay: 'Stay open', go: 'Go', close: 'Close' };

export const squareRange = (size: Size) => `A1 to ${squareName(size, squareCount(size) - 1)}`;
export const typeASquare = (size: Size) =>
  `Type a column letter and a row number, from ${squareRange(size)}.`;

export const PANEL_MOVED = 'Board moved.';
export const PANEL_AT_EDGE = 'The board has no room to move that way.';

export const badLink = (reason: string) => `That link cannot be opened. ${reason}`;

export const NOTHING_THERE = 'There is nothing at that address.';

export const freePlay = (status: string) => `Free play. ${status}`;
export const daily = (date: string, counts: boolean, status: string) =>
  `Daily puzzle, ${dateInWords(date)}. ${counts ? '' : 'It does not count for the streak. '}${status}`;
export const NEW_DAY = 'A new day has begun. You can finish this puzzle, or play today’s.';
export const PLAY_TODAY = 'Play today’s puzzle';
export const finishDaily = (date: string) => `Finish ${dateInWords(date).split(', ')[1]}`;

export const dailyBadge = (isDone: boolean, streak: number) =>
  sentences(isDone && '✓', streak > 0 && `${streak}`);
export const dailyRecord = (isDone: boolean, streak: number) =>
  sentences(isDone && 'Today’s is done.', streak > 0 && `Streak: ${count(streak, 'day')}.`);
