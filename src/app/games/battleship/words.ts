import { Square } from '../../core/grid';
import { MAX_SEED } from '../../core/random';
import { squareName } from '../../core/square-names';
import { count, quoted, sentences, sizeInWords } from '../../core/words';
import { GameWords, Scene } from '../../engine/game';
import { hintsUsed } from '../../engine/words';
import { Chart, isCleared, shipSquaresLeft, squaresLeftByShip, WATER } from './chart';
import { FleetName, FLEETS } from './fleets';
import { Options } from './options';
import type { Advice } from './solver/coach';

type Now = Scene<Options, Chart>;

export const COVERED_STATE = 'covered';
/** The squares beside a wounded ship, and a hint's. */
export const LIKELY = 'likely';
export const HINT_NOTE = 'hint';
export const FLEET_NAMES = new Map([
  ['mini', 'Mini'],
  ['classic', 'Classic'],
]);

export const FLEET = 'Fleet';
export const VERSUS = 'Versus';
export const OPPONENT_NAMES = new Map([
  ['easy', 'Easy'],
  ['medium', 'Medium'],
  ['hard', 'Hard'],
  ['two', 'Two players'],
]);

export const SHIP_NAMES: Record<FleetName, readonly string[]> = {
  mini: ['horizontal ship', 'vertical ship'],
  classic: ['carrier', 'battleship', 'cruiser', 'submarine', 'destroyer'],
};

/** Before a length, where "vertical ship 2" would sound like a second ship. */
const SHORT_NAMES = { ...SHIP_NAMES, mini: ['horizontal', 'vertical'] };

export const shipStatus = (length: number, isSunk: boolean) =>
  ` of length ${length}, ${isSunk ? 'sunk' : 'afloat'}`;

export const stateOf = (fleet: FleetName, found: number, isSunk: boolean) =>
  found === WATER ? 'water' : `${SHIP_NAMES[fleet][found]}${isSunk ? ', sunk' : ''}`;

/** Rounding never turns a possible hit into 0%, or a likely one into 100%. */
const percent = (odds: number) =>
  odds > 0 && odds < 1 ? Math.min(99, Math.max(1, Math.round(odds * 100))) : odds * 100;

export const chance = ({ odds, exact }: Advice, square: Square) =>
  `${exact ? '' : 'about '}${percent(odds[square])}%`;

export const shortChance = ({ odds, exact }: Advice, square: Square) =>
  `${exact ? '' : '≈'}${percent(odds[square])}%`;

const nameOf = ({ state, settings }: Now, square: Square) =>
  squareName(FLEETS[state.fleet].size, square, settings.letters);

function found(now: Now, square: Square): string {
  const { fleet, squares } = now.state;
  const isSunk = squaresLeftByShip(now.state)[squares[square]] === 0;
  return `${nameOf(now, square)}, ${stateOf(fleet, squares[square], isSunk)}.`;
}

const left = ({ state }: Now) => `${count(shipSquaresLeft(state), 'ship square')} left.`;
const score = (played: number) => count(played, 'click');
const clicks = ({ played }: Now) => score(played);
const youWon = (now: Now) => `You won in ${clicks(now)}`;

const verdict = ({ par, hints, revealed }: Now) =>
  sentences(
    par !== null && `The hints would have needed ${par}.`,
    hints > 0 && hintsUsed(hints),
    revealed && 'The odds were shown.',
  );

function afloat({ state }: Now): string {
  const squaresLeft = squaresLeftByShip(state);
  const ships = FLEETS[state.fleet].ships
    .map(({ length }, ship) => `${SHORT_NAMES[state.fleet][ship]} ${length}`)
    .filter((_, ship) => squaresLeft[ship] > 0);
  return `Lengths afloat: ${ships.join(', ')}.`;
}

const RULES = {
  mini: 'Find two hidden ships of length 2, one across and one down, in few clicks.',
  classic: 'Find five hidden ships, each across or down, in few clicks. They may touch.',
};

export const WORDS: GameWords<Options, Chart, Advice> = {
  title: 'Battleship',
  newGame: 'Start',
  reveal: 'Show odds',
  revealed: ({ exact }) =>
    `Odds shown: each covered square has ${exact ? '' : 'about '}its percent chance of a hit.`,
  concealed: 'Odds hidden.',
  revealHelp: 'Shades each covered square with its percent chance of a hit. It counts as help.',
  resultUnit: 'Clicks',
  variant: (rules, size) => FLEET_NAMES.get(rules) ?? OPPONENT_NAMES.get(rules) ?? size,
  rules: ({ state }) => RULES[state.fleet],
  help: ({ state }) => [
    RULES[state.fleet],
    'A click uncovers water or part of a ship, and names the ship. A ship is sunk once all of it is uncovered. Sink them all to win.',
  ],
  counters: ({ played, state }) => [
    { label: 'Clicks', value: played },
    { label: 'Ship squares left', value: shipSquaresLeft(state) },
  ],
  left,
  youWon,
  score,
  verdict,
  status: (now) =>
    sentences(
      `${sizeInWords(FLEETS[now.state.fleet].size)}.`,
      isCleared(now.state) ? `${youWon(now)}.` : `${clicks(now)}. ${left(now)} ${afloat(now)}`,
    ),
  moved(now, square) {
    const isFull = now.settings.announcements === 'full';
    return sentences(
      found(now, square),
      // A miss leaves the count as it was.
      (isFull || now.state.squares[square] !== WATER) && left(now),
      isFull && `${clicks(now)}. ${afloat(now)}`,
    );
  },
  refused: (now, square) => `${found(now, square)} Already uncovered, not counted.`,
  won: (now, square) => sentences(found(now, square), `${youWon(now)}.`, verdict(now)),
  hint: (now, { square, odds, exact }) =>
    `Hint: try ${nameOf(now, square)}. ${exact ? '' : 'About '}${percent(odds[square])}% chance of a hit.`,
};

export const LINK_FAULTS = {
  fleet: (fleet: string) => `The fleet must be mini or classic, not ${quoted(fleet)}.`,
  noSeed: 'It has no seed.',
  seed: (seed: string) =>
    `The seed must be a whole number from 0 to ${MAX_SEED}, not ${quoted(seed)}.`,
};
