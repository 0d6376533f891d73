import { Size } from '../../core/grid';
import { dateInWords, sizeInWords } from '../../core/words';

export const PASTE_FAULTS = {
  empty: 'Paste or type a puzzle first.',
  tooLong: 'That text is over 1 MB, which is too long to be a puzzle.',
  foreignLink: 'That link is not a link to a Gridplay puzzle.',
  severalLinks:
    'There are links to more than one puzzle. Keep the one to open, and delete the rest.',
  noPuzzle: 'That link names a game but no puzzle. Share gives the link of a puzzle.',
};

export const SOLVABLE = 'It can be solved.';
export const DRAWN_OVER_TEXT = 'Changing the text replaces this board.';
export const ALL_FINISHED = 'Choose the squares to fix.';

export const boardSize = (size: Size) => `${sizeInWords(size)}.`;
export const linkTo = (title: string) => `A ${title} puzzle.`;
export const linkToDaily = (title: string, date: string) =>
  `The daily ${title} puzzle of ${dateInWords(date)}.`;
export const recolored = (name: string, state: string) => `${name}, ${state}.`;
