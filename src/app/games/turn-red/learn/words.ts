import { Words } from '../../../core/language';
import type { ColorNames } from '../words';

const english = {
  takeBack: (square: string) => `Press ${square} again to take it back.`,
  clearBelow: (square: string, above: string, color: string) =>
    `Now ${square}, below ${color} ${above}.`,
  /** Each says one thing and sets a task, says why a press was wrong, cues the next, and sums up. */
  lessons: ([goal, other]: ColorNames) => ({
    press: {
      title: 'One press',
      text: `A press flips a square and the four next to it. Turn the board ${goal}: press B2, the middle of the ${other} cross.`,
      slip: 'That is not the middle of the cross, which is B2.',
      cue: (square: string) => `Now press ${square}.`,
      learned: 'One press flipped five squares.',
    },
    edges: {
      title: 'Edges and corners',
      text: 'The edge cuts a cross short: a corner flips three squares, and a side four. Press the corner A1, and D3 on the side.',
      slip: 'The middle of a cut cross is on the edge itself.',
      cue: (square: string) => `Now ${square}.`,
      learned: 'Look for cut crosses along the edges.',
    },
    overlap: {
      title: 'Overlapping presses',
      text: `A square that two presses reach flips twice, and so looks untouched. Two crosses share ${goal} C3. Press their middles, in row 3.`,
      slip: 'The middles are on either side of C3.',
      cue: (square: string) => `Now the middle at ${square}.`,
      learned: 'A gap can be two crosses that overlap.',
    },
    order: {
      title: 'Order, and pressing twice',
      text: 'Order never matters, and a second press takes back the first. Try any square twice. Then press A4 and D1, either one first.',
      slip: 'That changed the board, but not for good.',
      cue: (square: string) => `${square} is still to press.`,
      learned: 'No square ever needs two presses.',
    },
    rows: {
      title: 'Clearing a row',
      text: `Press below each ${other} square to clear it and spoil nothing above it. Clear row 1 that way, then each row in turn. Start with B2.`,
      slip: `Press only below the ${other} squares of the highest unfinished row.`,
      cue: (square: string) => `Now ${square}.`,
      learned: 'That clears every row but the last, on any board.',
    },
    bottom: {
      title: 'The bottom row',
      text: 'Nothing is below the bottom row, so it is fixed from the top. This pattern calls for B1. Press it, then clear the rows again.',
      slip: 'This board needs B1 in the top row, and then only clearing.',
      cue: (square: string) => `Now ${square}.`,
      learned: 'On any board, Notes gives the top presses.',
    },
    par: {
      title: 'Par',
      text: 'Par is the fewest moves that win, and here it is 3. Find two crosses that overlap and one corner, and waste no press.',
      slip: 'That press is no part of the shortest way.',
      cue: () => 'You are on the shortest way.',
      learned: 'In Levels, par earns three stars.',
    },
  }),
};

declare module '../../../core/language' {
  interface Translation {
    learn: typeof english;
  }
}

export const LEARN_WORDS = new Words('learn', english);
