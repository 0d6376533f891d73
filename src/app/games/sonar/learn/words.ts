import { Words } from '../../../core/language';

const english = {
  play: 'Play a puzzle',
  /** It is given a square or a line: "B2", "row 2". */
  lookAt: (place: string) => `Now look at ${place}.`,
  notWater: (square: string) => `Press ${square} again for a ship.`,
  notShip: (square: string) => `${square} is not a ship. Press it again to clear it.`,
  /** A text has 170 characters at most, to fit a phone with its board. */
  lessons: {
    counting: {
      title: 'Counting',
      text: 'A number counts the ship squares in its line. Row 1 has none, so B1 is water, and column B needs the other three. Press once for water, twice for a ship.',
      learned: 'Start with lines that are full, or that have just enough room.',
    },
    neighbors: {
      title: 'Ships never touch',
      text: 'Ships never touch, even at a corner. A3 is a whole ship, so all around it is water. That leaves row 4 just enough room for its 2.',
      learned: 'The corners of any ship square are water.',
    },
    shapes: {
      title: 'Ends and middles',
      text: 'A given shows its shape. D2 is a right end, so its ship goes on to the left. D5 is a middle on the edge, so its ship runs across.',
      learned: 'Givens are the best place to begin.',
    },
    longest: {
      title: 'The longest ship',
      text: 'When counting stalls, ask where the longest ship still fits. Only column B has a 4, and only below the water at B2. Mark that ship, then count again.',
      learned: 'Medium puzzles need this.',
    },
    whatIf: {
      title: 'What if',
      text: 'What if B3 were water? Row 3 would need A3 and column B would need B4, and those would touch. So B3 is a ship. Mark it, then count.',
      learned: 'Hard puzzles need this.',
    },
  },
};

declare module '../../../core/language' {
  interface Translation {
    sonarLearn: typeof english;
  }
}

export const SONAR_LEARN_WORDS = new Words('sonarLearn', english);
