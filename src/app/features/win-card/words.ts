import { count, dateInWords, sentences } from '../../core/words';

export const PLAY_DAILY = 'Play the daily';
export const SHARE = 'Share result';
export const CLOSE = 'Close result';
export const COPIED = 'Result copied';

export const streakOf = (days: number) => days > 0 && `Streak: ${count(days, 'day')}.`;

export const firstWin = (result: number) => `The first win, in ${result}, stands.`;

export const day = (date: string, isWon: boolean) =>
  `${dateInWords(date)}: ${isWon ? 'won' : 'not won'}`;

export interface Result {
  readonly title: string;
  /** "5x5" or "Mini". */
  readonly variant: string;
  readonly date?: string;
  /** "8 moves" */
  readonly score: string;
  readonly verdict: string;
  readonly streak: number;
}

/** Plain sentences: a row of emoji would be read aloud one square at a time. */
export const shared = ({ title, variant, date, score, verdict, streak }: Result): string =>
  [
    `Gridplay ${title}, ${date ? `daily puzzle for ${dateInWords(date)}` : variant}.`,
    sentences(`I won in ${score}.`, verdict),
    date && streakOf(streak),
  ]
    .filter(Boolean)
    .join('\n');

export const playAgain = (isDaily: boolean) => (isDaily ? 'Play a free game' : 'Play again');
