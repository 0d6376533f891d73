import { Words } from '../core/language';

/** The names that are needed before their games have loaded. The others are the same in every language. */
const english = { battleship: 'Battleship' };

declare module '../core/language' {
  interface Translation {
    games: typeof english;
  }
}

export const GAMES_WORDS = new Words('games', english);
