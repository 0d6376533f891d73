import { Words } from '../../../core/language';
import { count, list } from '../../../core/words';

const times = (amount: number) => ['', 'once', 'twice'].at(amount) ?? `${amount} times`;

const english = {
  toGo: 'To go',
  /** What the jump keys stop at. */
  marked: 'marked',
  /** These follow the color in a square's name. */
  notes: {
    pressed: (amount: number): string => (amount ? `pressed ${times(amount)}` : 'not pressed'),
    needed: (amount: number): string => (amount ? `needed ${times(amount)}` : 'not needed'),
    quiet: 'quiet pattern',
    justPressed: 'just pressed',
    astray: 'just pressed, led away',
    slip: 'just pressed, first slip',
  },
  overviewLegend:
    'Numbers count your presses. Rings mark the nearest shortest solution, and broken rings your presses in a quiet pattern.',
  moveLegend: 'The ring is the square just pressed. A warning sign means that it led away.',

  atPar: (par: number) => `${count(par, 'move')}, and that is par. Nothing was wasted.`,
  overPar: (moves: number, par: number) => `${count(moves, 'move')}, and par is ${par}.`,
  list,
  squares: (amount: number) => count(amount, 'square'),
  /** The squares are a `list`, or are counted by `squares`. */
  repeats: (wasted: number, squares: string, hasThree: boolean) =>
    `${wasted} wasted on pressing ${squares} ${hasThree ? 'three times' : 'twice'}.`,
  quiet: (wasted: number, squares: number) =>
    `${wasted} wasted on a quiet pattern of ${count(squares, 'square')}, which changes nothing.`,
  slipWas: (move: number) => `The first slip was move ${move}.`,

  pressed: (move: number, square: string) => `Move ${move}: ${square}.`,
  ledAway: (move: number, square: string) => `Move ${move}: ${square} led away.`,
  slipped: (move: number, square: string) => `Move ${move}: ${square} was the first that led away.`,
  left: (moves: number) => `${count(moves, 'move')} left.`,
  solved: 'Solved.',
};

declare module '../../../core/language' {
  interface Translation {
    pressReview: typeof english;
  }
}

export const PRESS_REVIEW_WORDS = new Words('pressReview', english);
