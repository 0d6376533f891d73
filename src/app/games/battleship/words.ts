import { Words } from '../../core/language';
import { MAX_SEED } from '../../core/random';
import { count, quoted } from '../../core/words';

type Five = [string, string, string, string, string];

const english = {
  title: 'Battleship',
  newGame: 'Start',
  versus: 'Versus',
  fleet: 'Fleet',
  fleets: { mini: 'Mini', classic: 'Classic' },
  opponents: { easy: 'Easy', medium: 'Medium', hard: 'Hard', two: 'Two players', link: 'By link' },
  houseRules: {
    small: 'Small',
    again: 'Hit fires again',
    salvo: 'Salvo',
    apart: 'Ships may not touch',
  },
  ships: {
    mini: ['horizontal ship', 'vertical ship'] as [string, string],
    classic: ['carrier', 'battleship', 'cruiser', 'submarine', 'destroyer'] as Five,
  },
  /** Mini's ships before a length, where "vertical ship 2" would sound like a second ship. */
  miniInBrief: ['horizontal', 'vertical'] as [string, string],
  /** It follows a ship's name in the list of the fleet. */
  shipStatus: (length: number, isSunk: boolean) =>
    ` of length ${length}, ${isSunk ? 'sunk' : 'afloat'}`,

  covered: 'covered',
  water: 'water',
  sunk: (ship: string) => `${ship}, sunk`,
  /** The squares beside a wounded ship, and a hint's. */
  likely: 'likely',
  hintNote: 'hint',
  chance: (percent: number, isExact: boolean) => `${isExact ? '' : 'about '}${percent}%`,

  reveal: 'Show odds',
  revealHelp: 'Shades each covered square with its percent chance of a hit. It counts as help.',
  revealed: (isExact: boolean) =>
    `Odds shown: each covered square has ${isExact ? '' : 'about '}its percent chance of a hit.`,
  concealed: 'Odds hidden.',
  hint: (square: string, percent: number, isExact: boolean) =>
    `Hint: try ${square}. ${isExact ? '' : 'About '}${percent}% chance of a hit.`,

  rules: {
    mini: 'Find two hidden ships of length 2, one across and one down, in few clicks.',
    classic: 'Find five hidden ships, each across or down, in few clicks. They may touch.',
  },
  help: 'A click uncovers water or part of a ship, and names the ship. A ship is sunk once all of it is uncovered. Sink them all to win.',
  counters: { clicks: 'Clicks', left: 'Ship squares left' },
  left: (squares: number) => `${count(squares, 'ship square')} left.`,
  /** "cruiser 3, destroyer 2" */
  afloat: (ships: string) => `Lengths afloat: ${ships}.`,
  alreadyUncovered: 'Already uncovered, not counted.',
  score: (clicks: number) => count(clicks, 'click'),
  youWon: (clicks: number) => `You won in ${count(clicks, 'click')}`,
  hintsWouldNeed: (clicks: number) => `The hints would have needed ${clicks}.`,
  oddsWereShown: 'The odds were shown.',

  link: {
    fleet: (fleet: string) => `The fleet must be mini or classic, not ${quoted(fleet)}.`,
    noSeed: 'The link has no seed.',
    seed: (seed: string) =>
      `The seed must be a whole number from 0 to ${MAX_SEED}, not ${quoted(seed)}.`,
  },
};

declare module '../../core/language' {
  interface Translation {
    battleship: typeof english;
  }
}

export const BATTLESHIP_WORDS = new Words('battleship', english);
