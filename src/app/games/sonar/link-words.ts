import { Words } from '../../core/language';
import { quoted } from '../../core/words';
import { MAX_SIDE, MIN_SIDE } from './puzzle';

const english = {
  noSolution: 'This puzzle has no solution.',
  manySolutions: 'This puzzle has more than one solution. Any of them wins.',

  /** `part` is a parameter of the link, and is never translated. */
  missing: (part: string) => `The link has no “${part}”.`,
  notNumber: (part: string, text: string) => `In “${part}”, ${quoted(text)} is not a whole number.`,
  size: (rows: number, columns: number) =>
    `Sides run from ${MIN_SIDE} to ${MAX_SIDE}, and this puzzle is ${rows} by ${columns}.`,
  length: (longest: number) => `A ship on this board has from 1 to ${longest} squares.`,
  notGiven: (text: string) =>
    `A given is a square and one of w, s, m, t, b, l or r, such as B2w, not ${quoted(text)}.`,
  offBoard: (square: string) => `The given ${square} is off the board.`,
  twice: (square: string) => `${square} is given in two ways.`,

  // The plain causes of "no solution".
  sum: (isRows: boolean, clues: number, fleet: number) =>
    `The ${isRows ? 'row' : 'column'} clues add up to ${clues}, and the fleet to ${fleet}.`,
  /** `name` is a row's number or a column's letter. */
  clue: (isRow: boolean, name: string) =>
    `The clue of ${isRow ? 'row' : 'column'} ${name} does not fit its squares and givens.`,
  tooLong: (length: number) => `No clue is large enough for the ship of ${length}.`,
};

declare module '../../core/language' {
  interface Translation {
    sonarLink: typeof english;
  }
}

export const SONAR_LINK_WORDS = new Words('sonarLink', english);
