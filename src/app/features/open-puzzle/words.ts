import { Words } from '../../core/language';
import { dateInWords } from '../../core/words';

const english = {
  title: 'Open puzzle',
  field: 'Puzzle',
  readings: 'Ways to read the text',
  rows: 'Rows',
  columns: 'Columns',
  emptyBoard: 'Empty board',
  board: 'Board to open',
  noBoardYet: 'The board shows here, where you can correct it. To draw one, choose Empty board.',
  cancel: 'Cancel',
  open: 'Open',

  empty: 'Paste or type a puzzle first.',
  tooLong: 'That text is over 1 MB, which is too long to be a puzzle.',
  foreignLink: 'That link is not a link to a Gridplay puzzle.',
  severalLinks:
    'There are links to more than one puzzle. Keep the one to open, and delete the rest.',
  noPuzzle: 'That link names a game but no puzzle. Share gives the link of a puzzle.',

  unvetted: 'Open checks that it can be solved.',
  solvable: 'It can be solved.',
  drawnOverText: 'Changing the text replaces this board.',
  linkTo: (title: string) => `A ${title} puzzle.`,
  linkToDaily: (title: string, date: string) =>
    `The daily ${title} puzzle of ${dateInWords(date)}.`,
};

declare module '../../core/language' {
  interface Translation {
    openPuzzle: typeof english;
  }
}

export const OPEN_PUZZLE_WORDS = new Words('openPuzzle', english);

export const fault = (name: 'empty' | 'tooLong' | 'foreignLink' | 'severalLinks' | 'noPuzzle') => ({
  error: OPEN_PUZZLE_WORDS.phrase((words) => words[name]),
});
