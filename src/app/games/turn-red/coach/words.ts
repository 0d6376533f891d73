import { Words } from '../../../core/language';
import { count, list } from '../../../core/words';

const english = {
  twice: (square: string) => `${square} twice`,
  next: (square: string) => `Next: ${square}.`,
  clears: (above: string) => `It clears ${above} above it.`,
  clearsInTwo: (above: string) => `Two presses there clear ${above} above it.`,
  clearsAslant: (above: string) => `It clears ${above}, above and to the left.`,
  /** It is given A1 or B1. */
  half: (first: string) => `Take ${first}’s half of the checkerboard as a puzzle of its own.`,
  cure(presses: readonly string[]) {
    const fromTop = `To clear the bottom row, press ${list(presses)} in the top row, then clear the rows again.`;
    return {
      classic: fromTop,
      three: fromTop,
      wrap: `To clear the last two rows, press ${list(presses)}, then clear the rows again.`,
      diagonal: `To clear the bottom and right edges, press ${list(presses)}, then clear again.`,
    };
  },

  /** One of the changes that `wouldTurn` is given. */
  change: (squares: readonly string[], color: string) => `${list(squares)} ${color}`,
  wouldTurn: (square: string, changes: string) => `Pressing ${square} would turn ${changes}.`,
  wouldWin: 'That would win.',
  wouldLeave: (left: string) => `Then: ${left}`,

  inEffect: (moves: number, squares: readonly string[]) =>
    `${count(moves, 'move')} still in effect: ${list(squares)}.`,
  noneInEffect: 'No press is in effect. New ones will be marked.',
  pressesHidden: 'Your presses are no longer marked.',
};

declare module '../../../core/language' {
  interface Translation {
    coach: typeof english;
  }
}

export const COACH_WORDS = new Words('coach', english);
