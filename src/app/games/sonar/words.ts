import { Words } from '../../core/language';
import { count, list } from '../../core/words';

type Names = readonly string[];

const english = {
  newGame: 'New game',
  grades: { easy: 'Easy', medium: 'Medium', hard: 'Hard' },
  fleet: 'Fleet',
  shipStatus: (length: number, isFound: boolean) =>
    `Ship of ${length}, ${isFound ? 'found' : 'hidden'}`,

  /** A square's name is its mark, and then any of the rest: "B2, ship, given, top end". */
  marks: { unknown: 'unknown', water: 'water', ship: 'ship' },
  given: 'given',
  shapes: {
    single: 'one square long',
    middle: 'middle',
    top: 'top end',
    bottom: 'bottom end',
    left: 'left end',
    right: 'right end',
  },
  breaches: {
    touching: 'touching',
    misfit: 'does not fit',
    tooLong: 'too long',
    extra: 'too many of this length',
  },
  hintNote: 'hint',

  /** A clue follows its line, and is heard with every step into it: "row needs 1 more of 3". */
  lines: { row: 'row', column: 'column' },
  clues: {
    open: (ships: number, clue: number) =>
      ships ? `needs ${clue - ships} more of ${clue}` : `needs ${clue}`,
    met: (_ships: number, clue: number) => (clue ? `complete with ${clue}` : 'has no ships'),
    exceeded: (ships: number, clue: number) => `has ${ships - clue} too many for ${clue}`,
    short: (ships: number, clue: number) => `has ${ships} of ${clue} and too little room`,
  },

  span: (first: string, last: string) => `${first} to ${last}`,
  someOf: (squares: number, span: string) => `${squares} squares from ${span}`,
  /** A name is "row 2" or "column B". */
  lineNews: {
    met: (names: Names) => `${list(names)} complete.`,
    exceeded: (names: Names) => `Too many ship squares in ${list(names)}.`,
    short: (names: Names) => `Too little room left in ${list(names)}.`,
  },
  /** These names are of squares. */
  breachNews: {
    touching: (names: Names) => `Ships touch at ${list(names)}.`,
    misfit: (names: Names) => `That does not fit the shape given at ${list(names)}.`,
    tooLong: () => 'No ship is that long.',
    extra: () => 'The fleet does not have so many ships of that length.',
  },
  found: (length: number, span: string) => `Ship of ${length} found, ${span}.`,
  isGiven: 'It is given, and cannot be changed.',
  unchanged: 'No change.',
  nothingToMark: 'No square there is left to change.',
  /** "3, 2, 1" */
  left: (lengths: string) => `Ships left, by length: ${lengths}.`,
  noneLeft: 'Every ship is placed, but a clue is not met.',

  counters: { left: 'Ships left', hints: 'Hints', checks: 'Checks' },
  resultUnit: 'Hints and checks',
  youWon: 'You found the fleet',
  helpUsed: (hints: number, checks: number) =>
    hints + checks
      ? `Solved with ${count(hints, 'hint')} and ${count(checks, 'check')}.`
      : 'Solved with no hints and no checks.',

  rules:
    'Numbers count ship squares, and ships never touch. Press once for water, twice for a ship.',

  /** The names are what each is typed as, beside a square or a line. */
  verbs: {
    water: { label: 'Mark water', names: ['water'] },
    ship: { label: 'Mark ship', names: ['ship', 'boat'] },
    unknown: { label: 'Clear square', names: ['clear', 'unknown', 'delete', 'erase'] },
    fill: { label: 'Fill line', names: ['fill'] },
  },
  fillColumn: { label: 'Fill column' },
  check: {
    label: 'Check',
    purpose: 'Says whether any mark is wrong, and offers to go back. It counts as help.',
  },
};

declare module '../../core/language' {
  interface Translation {
    sonar: typeof english;
  }
}

export const SONAR_WORDS = new Words('sonar', english);
