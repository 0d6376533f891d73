import { Square } from '../../../core/grid';
import { squareName } from '../../../core/square-names';
import { Preferences } from '../../../preferences/preferences';
import { Options } from '../options';
import { colorNames } from '../words';
import { Lesson, LESSONS, standing, Topic } from './lessons';

export const SKIP = 'Skip';
export const NEXT_LESSON = 'Next lesson';
export const FIRST_LEVEL = 'Play level 1';

interface Script {
  readonly title: string;
  /** The one thing that it says, and its task. */
  readonly text: string;
  /** Why a press was wrong. */
  readonly slip: string;
  /** What to do next, after a right one. */
  cue(square: Square): string;
  readonly learned: string;
}

function scriptOf({ topic, position }: Lesson, settings: Options & Preferences): Script {
  const [goal, other] = colorNames(settings);
  const name = (square: Square) => squareName(position.size, square, settings.letters);
  const clear = (square: Square) =>
    `Now ${name(square)}, below ${other} ${name(square - position.size.columns)}.`;
  const scripts: Record<Topic, () => Script> = {
    press: () => ({
      title: 'One press',
      text: `A press flips a square and the four next to it. Turn the board ${goal}: press B2, the middle of the ${other} cross.`,
      slip: 'That is not the middle of the cross, which is B2.',
      cue: () => 'Now press B2.',
      learned: 'One press flipped five squares.',
    }),
    edges: () => ({
      title: 'Edges and corners',
      text: 'The edge cuts a cross short: a corner flips three squares, and a side four. Press the corner A1, and D3 on the side.',
      slip: 'The middle of a cut cross is on the edge itself.',
      cue: (square) => `Now ${name(square)}.`,
      learned: 'Look for cut crosses along the edges.',
    }),
    overlap: () => ({
      title: 'Overlapping presses',
      text: `A square that two presses reach flips twice, and so looks untouched. Two crosses share ${goal} C3. Press their middles, in row 3.`,
      slip: 'The middles are on either side of C3.',
      cue: (square) => `Now the other middle, ${name(square)}.`,
      learned: 'A gap can be two crosses that overlap.',
    }),
    order: () => ({
      title: 'Order, and pressing twice',
      text: 'Order never matters, and a second press takes back the first. Try any square twice. Then press A4 and D1, either one first.',
      slip: 'That changed the board, but not for good.',
      cue: (square) => `${name(square)} is still to press.`,
      learned: 'No square ever needs two presses.',
    }),
    rows: () => ({
      title: 'Clearing a row',
      text: `Press below each ${other} square to clear it and spoil nothing above it. Clear row 1 that way, then each row in turn. Start with B2.`,
      slip: `Press only below the ${other} squares of the highest unfinished row.`,
      cue: clear,
      learned: 'That clears every row but the last, on any board.',
    }),
    bottom: () => ({
      title: 'The bottom row',
      text: `Nothing is below the bottom row, so it is fixed from the top. This pattern calls for B1. Press it, then clear the rows again.`,
      slip: 'This board needs B1 in the top row, and then only clearing.',
      cue: (square) => (square < position.size.columns ? `Now ${name(square)}.` : clear(square)),
      learned: 'On any board, Explain names the top presses.',
    }),
    par: () => ({
      title: 'Par',
      text: 'Par is the fewest moves that win, and here it is 3. Find two crosses that overlap and one corner, and waste no press.',
      slip: 'That press is no part of the shortest way.',
      cue: () => 'No press is wasted so far.',
      learned: 'In Levels, par earns three stars.',
    }),
  };
  return scripts[topic]();
}

export function introduce(lesson: Lesson, settings: Options & Preferences) {
  const { title, text } = scriptOf(lesson, settings);
  return { heading: `${LESSONS.indexOf(lesson) + 1} of ${LESSONS.length}: ${title}`, text };
}

/** What the lesson says after a move. */
export function react(
  lesson: Lesson,
  settings: Options & Preferences,
  moves: readonly Square[],
  isWon: boolean,
): string {
  const { slip, cue, learned } = scriptOf(lesson, settings);
  if (isWon) return learned;
  const { toPress, stray } = standing(lesson, moves);
  const wrong = moves.findLast((square) => stray.includes(square));
  if (wrong === undefined) return cue(toPress[0]);
  const name = squareName(lesson.position.size, wrong, settings.letters);
  return `${wrong === moves.at(-1) ? `${slip} ` : ''}Press ${name} again to take it back.`;
}
