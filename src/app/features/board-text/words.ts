import { Words } from '../../core/language';

const english = {
  /** A braille display shows it before every row, so it has four letters at most. */
  label: 'Grid',
  howToPlay: 'The caret is the cursor. Enter plays its square, and Escape goes back to the grid.',
  clues: (met: string, exceeded: string) =>
    `Clues follow each row, and stand under each column: ${met} met, ${exceeded} exceeded`,
  play: (square: string) => `Play ${square}`,
  back: 'Back to the grid',
  noSquare: 'The caret is not on a square.',
};

declare module '../../core/language' {
  interface Translation {
    boardText: typeof english;
  }
}

export const BOARD_TEXT_WORDS = new Words('boardText', english);
