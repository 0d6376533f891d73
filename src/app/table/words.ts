import { Words } from '../core/language';

const english = {
  boardLabel: (title: string) => `${title} board`,
  howToPlay: 'Arrow keys move, Enter plays a square, and question mark gives help.',
  howToPlayWithoutLetters:
    'Arrow keys move, Enter plays a square, and Help is at the top of the page.',
  prompt: 'Pick a square, or Tab to the board and use the arrow keys.',
  counter: (label: string) => `${label}: `,
  sampleBoard: 'This is a sample board. Your game is untouched.',
};

declare module '../core/language' {
  interface Translation {
    table: typeof english;
  }
}

export const TABLE_WORDS = new Words('table', english);
