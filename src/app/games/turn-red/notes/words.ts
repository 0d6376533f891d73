import { Words } from '../../../core/language';
import { list } from '../../../core/words';
import type { ColorNames } from '../words';

type Names = readonly string[];

const ROWS_METHOD = 'When only the bottom row is left, press its cure and clear again.';

const english = {
  title: (variant: string) => `Notes: ${variant}`,
  close: 'Close notes',
  opened: 'Notes opened.',
  closed: 'Notes closed.',

  method: ([goal, other]: ColorNames) => ({
    classic: `Clear the rows: press below each ${other} square, from the top down. ${ROWS_METHOD}`,
    three: `Clear the rows: press below each square until it is ${goal}, from the top down. ${ROWS_METHOD}`,
    wrap: `Clear the rows: press below each ${other} square, from the top down, but not in the bottom row, which touches the top. When only the last two rows are left, press their cure and clear again.`,
    diagonal: `This is two separate puzzles, on the two colors of a checkerboard. Clear one half at a time: press below and to the right of each ${other} square, in reading order. When only the bottom and right edges are left, press their cure and clear again.`,
  }),
  onePass: 'For fewer moves: once you know the cure, Restart, press it first, and clear once.',
  /** A heading under Diagonal. It is given A1 or B1. */
  inHalf: (heading: string, first: string) => `${heading}, ${first}’s half`,

  cures: 'Cures',
  noCures: 'None is needed: clearing always leaves nothing.',
  /** What is left is "A5 and E5 blue", or one key square. */
  cure: (left: string, presses: Names) => `${left}: press ${list(presses)}.`,
  byKeys: ([, other]: ColorNames) =>
    `Press the cure of each of these squares that is left ${other}. A square that comes up twice cancels out.`,
  byKeysOfThree: ([, other, third]: ColorNames) =>
    `Press the cure of each of these squares once if it is left ${other}, and twice if ${third}. Three presses of a square cancel out.`,

  /** The squares that clearing never presses. */
  openers: {
    classic: 'the top row',
    three: 'the top row',
    wrap: 'the top and bottom rows',
    diagonal: 'the top row and the left column',
  },
  effects: 'Presses',
  effectsText: (openers: string) =>
    `What each press in ${openers} does, once you have cleared again.`,
  flips: (press: string, squares: Names) => `${press} flips ${list(squares)}.`,
  /** With three colors, from a finished board. The changes are "A4 blue; B4 yellow". */
  turns: (press: string, changes: string, goal: string) =>
    `${press} turns, from ${goal}, ${changes}.`,
  changesNothing: (press: string) => `${press} changes nothing there.`,

  quiet: 'Quiet patterns',
  noQuiet: 'There are none, so there is only one solution.',
  /** It is given the `openers` of the rules in play. */
  quietText: (openers: string) =>
    `Each set of presses changes nothing. If a win would be over par, stop before its last press. Find a pattern with more than half of its squares among the presses of that win. Restart, and begin as before, but swap the pattern’s squares in ${openers}: press those that you left, and leave those that you pressed. Then clear.`,
  quietTextOfThree:
    'Each set of presses changes nothing, so adding one to a solution gives another. Three presses of a square cancel out, so that one may be shorter. If a win would be over par, stop before its last press, and try each pattern in turn: Restart, press the cure and the pattern’s top row, leaving out any three presses of one square, and clear.',
  mixes: (all: number) =>
    `Every mix of these is quiet too: ${all.toLocaleString('en-US')} patterns in all. Par can take a mix of two or more.`,
  presses: (presses: number) => `${presses} presses.`,
  /** "Rows 1 and 5: B, C, and D." */
  rows: (rows: Names, columns: Names) =>
    `${rows.length > 1 ? 'Rows' : 'Row'} ${list(rows)}: ${list(columns)}.`,
};

declare module '../../../core/language' {
  interface Translation {
    notes: typeof english;
  }
}

export const NOTES_WORDS = new Words('notes', english);
