import { Words } from '../../../core/language';
import { list } from '../../../core/words';
import type { ColorNames } from '../words';

type Names = readonly string[];

const BY_NOTES = 'Clear, find what is left in Notes, press its cure, and clear again.';
const SAME_TRICKS = 'One pass and quiet patterns save moves here too.';

const english = {
  firstLevel: 'Play level 1',
  clear: (square: string, cleared: string) => `Now ${square}, to clear ${cleared}.`,
  /** What is left is "A5 and E5 blue". */
  cure: (left: string, presses: Names) =>
    `That leaves ${left}. The cure in Notes: press ${list(presses)}.`,
  restOfCure: (presses: Names) => `Now the rest of the cure: ${list(presses)}.`,
  first: (presses: Names) => `Now ${list(presses)}, before you clear.`,
  swap: (presses: Names) =>
    `Swap its top squares: leave any that you pressed, and press the others. Now ${list(presses)}.`,
  offCourse: 'That press is off the way. Undo it, or Restart.',
  overPar: 'Try again for par.',

  /**
   * Each sets a task with cues and one without, and sums up. A `turn` is where the player must stop and
   * Restart. A text has 175 characters at most, to fit a phone with its board.
   */
  lessons: ([goal, other, third]: ColorNames) => ({
    notes: {
      title: 'Reading Notes',
      text: 'Notes lists each bottom row with its cure: the top presses that fix it. Clear the rows, starting with D2. Then open Notes, and find your bottom row.',
      solo: BY_NOTES,
      learned: 'Notes never counts as help. In a game, it is under More.',
    },
    onePass: {
      title: 'One pass',
      text: 'Clearing twice wastes moves. So clear only to find the cure. Then Restart, press the cure first, and clear once. Start with D2.',
      turn: 'Notes gives the cure E1. Do not press it yet: Restart, which may be under More.',
      solo: 'Make par: find the cure, Restart, press it first, and clear once.',
      learned: 'Restart takes your moves back to 0, and is not help.',
    },
    quiet: {
      title: 'Quiet patterns',
      text: 'The quiet patterns in Notes change nothing, so a board has several solutions. If you press over half of one, its other squares are a shorter way. Clear, starting with E2.',
      turn: 'Stop! E5 wins in 8, but 7 are in one pattern of 12. For its other 5, Restart (maybe under More).',
      solo: 'Make par. Stop one press short of a win, and find the pattern that your presses fill over half of. Restart, swap its top squares, and clear.',
      learned: 'My presses marks your squares, to compare with each pattern.',
    },
    wrap: {
      title: 'Wrap-around',
      text: 'Opposite edges touch, so a press in the bottom row spoils the top. Clear only until two rows are left. Notes has their cure. Start with A2.',
      solo: BY_NOTES,
      learned: SAME_TRICKS,
    },
    diagonal: {
      title: 'Diagonal',
      text: `Each color of a checkerboard is a separate puzzle. In one at a time, press below and right of each ${other} square. Notes cures the edges left. Start with E3.`,
      solo: 'Take one half at a time: clear it, press its cure from Notes, and clear it again.',
      learned: SAME_TRICKS,
    },
    three: {
      title: 'Three colors',
      text: `Clear the rows as before: one press below a ${other} square turns it ${goal}, and a ${third} one takes two. Notes has the cures. Start with A2.`,
      solo: BY_NOTES,
      learned: SAME_TRICKS,
    },
  }),
};

declare module '../../../core/language' {
  interface Translation {
    learnMethod: typeof english;
  }
}

export const METHOD_WORDS = new Words('learnMethod', english);
