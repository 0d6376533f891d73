import { Words } from '../../../core/language';
import { capital, count, list } from '../../../core/words';

const NUMBERS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');
const INWARD = { top: 'down', bottom: 'up', left: 'right', right: 'left' };

const ships = (length: number, amount: number) =>
  `${NUMBERS[length]}-square ship${amount > 1 ? 's' : ''}`;
const were = (isShip: boolean) => `If it were ${isShip ? 'a ship' : 'water'}`;

/** A hint is a claim and then its reason. A `line` is what `row` or `column` gave. */
const english = {
  claim: (square: string, isShip: boolean) => `Hint: ${square} is ${isShip ? 'a ship' : 'water'}.`,
  row: (name: string) => `row ${name}`,
  column: (name: string) => `column ${name}`,

  /** It comes before a reason that the marks alone would not bear out. */
  assumedWater: 'Full lines and ships rule out some squares.',
  wrong: 'Your mark there is wrong, so change it first.',
  empty: (line: string) => `${capital(line)} has no ship squares.`,
  full: (line: string, clue: number) =>
    `${capital(line)} already has its ${count(clue, 'ship square')}.`,
  needs: (line: string, clue: number) =>
    `${capital(line)} has just enough room left for its ${count(clue, 'ship square')}.`,
  corner: (ship: string) => `It is at a corner of the ship at ${ship}, and ships never touch.`,
  single: (ship: string) => `${ship} is a whole ship, and ships never touch.`,
  end: (ship: string, end: keyof typeof INWARD) =>
    `${ship} is the ${end} end of a ship, which goes on only ${INWARD[end]}ward.`,
  middle: (ship: string, isAcross: boolean) =>
    `${ship} is the middle of a ship, which can only run ${isAcross ? 'across' : 'up and down'}.`,

  tooLong: (ship: string) => `The ship at ${ship} would be longer than any that is left.`,
  noFit: 'None of the ships that are left fits there.',
  through: (ship: string, isShip: boolean): string =>
    isShip
      ? `With the ships that are left, every way to finish the one at ${ship} covers it.`
      : `A ship there would leave no way to finish the one at ${ship}.`,
  /** `isLast` is true if others of its length have been found. */
  onlyIn: (length: number, isLast: boolean, line: string) =>
    `The ${isLast ? 'last ' : ''}${ships(length, 1)} fits only in ${line}.`,
  room: (length: number, amount: number, isShip: boolean): string =>
    isShip
      ? `Without it, there is no room for the ${ships(length, amount)} still to find.`
      : `A ship there would leave no room for the ${ships(length, amount)} still to find.`,

  /** `ifShip` is the mark that fails. `forced` may be empty, and ends with `more` if it is cut. */
  whatIf: (ifShip: boolean, forced: readonly string[], asShips: boolean, fault: string) => {
    const as = asShips ? (forced.length > 1 ? 'ships' : 'a ship') : 'water';
    return `${were(ifShip)}, ${forced.length ? `${list(forced)} would be ${as}, and ` : ''}${fault}.`;
  },
  more: (amount: number) => `${amount} more`,
  chain: (ifShip: boolean, fault: string) => `${were(ifShip)}, then some steps later ${fault}.`,
  search: (ifShip: boolean, fault: string) =>
    `${were(ifShip)}, every way on would fail. In one, ${fault}.`,
  faults: {
    over: (line: string) => `${line} would have too many ship squares`,
    short: (line: string) => `${line} would have too few ship squares`,
    touch: (one: string, other: string) => `ships would touch at ${one} and ${other}`,
    stranded: (ship: string) => `no ship that is left would fit at ${ship}`,
    surplus: (length: number) => `there would be too many ${ships(length, 2)}`,
    noRoom: (length: number, amount: number) => `the ${ships(length, amount)} would not fit`,
  },

  // These two are whole hints.
  choice: (square: string) =>
    `Hint: ${square} can be a ship. No forced step was found, and this one leads to a solution.`,
  guess: (square: string) =>
    `Hint: try a ship at ${square}. It is only a guess: this puzzle is too large to search to the end.`,
};

declare module '../../../core/language' {
  interface Translation {
    sonarHints: typeof english;
  }
}

export const SONAR_HINT_WORDS = new Words('sonarHints', english);
