import { Words } from '../../core/language';
import { dateInWords } from '../../core/words';

const english = {
  playDaily: 'Play the daily',
  playFree: 'Play a free game',
  playAgain: 'Play again',
  share: 'Share result',
  copied: 'Result copied',
  close: 'Close result',
  firstWin: (result: string) => `The first win stands: ${result}.`,
  week: 'The last seven days',
  /** It begins with the weekday, whose first letter is drawn. */
  day: (date: string, isWon: boolean) => `${dateInWords(date)}: ${isWon ? 'won' : 'not won'}`,

  sharedDaily: (date: string) => `daily puzzle for ${dateInWords(date)}`,
  /** A score is "8 moves". */
  iWon: (score: string) => `I won in ${score}.`,
};

declare module '../../core/language' {
  interface Translation {
    winCard: typeof english;
  }
}

export const WIN_CARD_WORDS = new Words('winCard', english);
