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
  /** Each takes two lines, so that a step moves nothing. */
  overviewLegend: 'Numbers: your presses. Frames: a shortest solution. Dashes: a quiet pattern.',
  moveLegend: 'Frame: the square just pressed. Warning sign: that press led away.',

  atPar: (par: number) => `${count(par, 'move')}, and that is par. Nothing was wasted.`,
  overPar: (moves: number, par: number) => `${count(moves, 'move')}, and par is ${par}.`,
  list,
  squares: (amount: number) => count(amount, 'square'),
  /** The squares are a `list`, or are counted by `squares`. */
  repeats: (wasted: number, squares: string, hasThree: boolean, orMore: boolean) =>
    `Pressing ${squares} ${hasThree ? 'three times' : 'twice'}${orMore ? ' or more' : ''} wasted ${wasted}.`,
  quiet: (wasted: number, squares: number) =>
    `A quiet pattern of ${count(squares, 'square')} wasted ${wasted}.`,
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
