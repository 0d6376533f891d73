import { Words } from '../../../core/language';
import { count } from '../../../core/words';

/** A chance is "23%" or "about 23%". A name is a player's own, "Player 1", or `you` or `enemy`. */
const english = {
  legend:
    'The frame is on the latest shot. Each number is a square’s chance of a hit just before it.',
  whatFollows: 'Each step shows a shot, with the odds that it had.',
  huntInAll: (clicks: number, hits: number) =>
    `${count(clicks, 'click')}: ${count(hits, 'hit')} and ${clicks - hits} in the water.`,
  sideInAll: (name: string, shots: number, hits: number) =>
    `${name}: ${count(hits, 'hit')} in ${count(shots, 'shot')}.`,
  noShots: 'No shot was fired.',
  you: 'You',
  enemy: 'Enemy',

  click: (number: number) => `Click ${number}:`,
  shotBy: (name: string, number: number) => `${name}, shot ${number}:`,
  salvoBy: (name: string, number: number) => `${name}, salvo ${number}:`,
  shot: (square: string, found: string, chance: string) => `${square}, ${found}, ${chance} chance.`,
  likelier: (square: string, chance: string) => `${square} had ${chance}.`,
  noneLikelier: 'No other square had more.',
  /** It follows what was found, in a square's name. */
  had: (chance: string) => `latest shot, had ${chance}`,
};

declare module '../../../core/language' {
  interface Translation {
    shotReview: typeof english;
  }
}

export const SHOT_REVIEW_WORDS = new Words('shotReview', english);
