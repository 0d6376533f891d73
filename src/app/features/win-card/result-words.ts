import { Words } from '../../core/language';
import { count } from '../../core/words';

/** A result is a game's score, "8 moves", or `helps`, and may be `withHelp`. */
const english = {
  /** These two say what a shared picture shows, where the verdict does not. */
  shots: (hits: number, misses: number) => `${count(hits, 'hit')}, ${misses} in the water.`,
  ships: (ships: number) => `${count(ships, 'ship')} found.`,

  wonLate: 'Won late.',
  dayWonLate: (day: string) => `${day}: won late`,

  helps: (amount: number) =>
    ['no hints or checks', '1 hint or check'].at(amount) ?? `${amount} hints or checks`,
  withHelp: (result: string) => `${result}, with help`,
  toBeat: (result: string) => `Result to beat: ${result}.`,
  /** Nothing is better than no help at all. */
  toMatch: (result: string) => `Result to match: ${result}.`,
  beaten: (result: string) => `You beat your friend’s ${result}.`,
  matched: (result: string) => `You matched your friend: ${result}.`,
  behind: (result: string) => `Your friend did better: ${result}.`,
  /** A win with help beats no win without. */
  unaided: (result: string) => `Your friend took ${result}, with no help.`,
  unreadable: 'The result in that link cannot be read. You can still play its puzzle.',
  /** As in "Part of your … was damaged". */
  stored: 'friends’ results',
};

declare module '../../core/language' {
  interface Translation {
    result: typeof english;
  }
}

export const RESULT_WORDS = new Words('result', english);
