import { Words } from '../../../core/language';
import { count } from '../../../core/words';

/** A pack is named by its rules: "Classic". */
const english = {
  heading: 'Levels',
  howStarsWork:
    'Three stars for par without help, two for within four moves of par without help, and one for any win.',
  continue: 'Continue',
  allLevels: 'All levels',
  nextLevel: 'Next level',
  tryAgain: 'Try again',
  lesson: 'Lesson',
  lessonFor: (pack: string) => `Lesson: ${pack}`,
  level: (pack: string, number: number) => `${pack}, level ${number}`,
  stars: (stars: number) => count(stars, 'star'),
  pack: (pack: string, stars: number, most: number) => `${pack}: ${stars} of ${most} stars`,
  /** A level in the list is this, then `listedBest` and its stars or `notWon`, then perhaps `underWay`. */
  listed: (number: number, size: string, par: number) => `Level ${number}, ${size}, par ${par},`,
  listedBest: (moves: number, helped: boolean) => `best ${moves}${helped ? ' with help' : ''},`,
  notWon: 'not won',
  underWay: '(in progress)',
  /** These three are on a tile. */
  par: (par: number) => `Par ${par}`,
  best: (moves: number) => `Best ${moves}`,
  begun: 'Under way',

  reset: 'Reset stars',
  resetQuestion: {
    title: 'Reset all stars?',
    text: 'The stars of every level will be erased for good.',
    no: 'Keep stars',
    yes: 'Reset',
  },
  starsReset: 'Stars reset.',
  notReset: 'Stars could not be reset: the browser’s database is blocked.',
};

declare module '../../../core/language' {
  interface Translation {
    levels: typeof english;
  }
}

export const LEVELS_WORDS = new Words('levels', english);
