import { Square } from '../../core/grid';
import { squareName } from '../../core/square-names';
import type { Summary } from '../../engine/game';
import { count, DAILY, hintsUsed, quoted, SAMPLE_BOARD, sizeInWords } from '../../table/words';
import { MAX_SEED } from '../../core/random';
import type { Settings } from '../../preferences/preferences';
import { Chart, shipSquaresLeft, squaresLeftByShip, WATER } from './chart';
import { FleetName, FLEETS } from './fleets';
import type { Advice } from './solver/coach';
import { isWon, State } from './state';

export const TITLE = 'Battleship';
export const SAVED_GAME_LABEL = 'Battleship game';
export const RESULT_UNIT = 'Clicks';
export const COMMANDS = { start: 'Start', odds: 'Show odds' };
export const COVERED_STATE = 'covered';
export const HINT_NOTE = 'hint';
export const NO_UNDO = 'Battleship has no undo.';
export const ODDS_HIDDEN = 'Odds hidden.';

export const SHIP_NAMES: Record<FleetName, readonly string[]> = {
  mini: ['horizontal ship', 'vertical ship'],
  classic: ['carrier', 'battleship', 'cruiser', 'submarine', 'destroyer'],
};

export const stateOf = (fleet: FleetName, found: number, isSunk: boolean) =>
  found === WATER ? 'water' : `${SHIP_NAMES[fleet][found]}${isSunk ? ', sunk' : ''}`;

/** Rounding never turns a possible hit into 0%, or a likely one into 100%. */
const percent = (odds: number) =>
  odds > 0 && odds < 1 ? Math.min(99, Math.max(1, Math.round(odds * 100))) : odds * 100;

export const chance = ({ odds, exact }: Advice, square: Square) =>
  `${exact ? '' : 'about '}${percent(odds[square])}%`;

export const shortChance = ({ odds, exact }: Advice, square: Square) =>
  `${exact ? '' : '≈'}${percent(odds[square])}%`;

const nameOf = ({ fleet }: Chart, square: Square, { letters }: Settings) =>
  squareName(FLEETS[fleet].size, square, letters);

function found(chart: Chart, square: Square, settings: Settings): string {
  const ship = chart.squares[square];
  return `${nameOf(chart, square, settings)}, ${stateOf(chart.fleet, ship, squaresLeftByShip(chart)[ship] === 0)}.`;
}

const left = (chart: Chart) => `${count(shipSquaresLeft(chart), 'ship square')} left.`;

function afloat(chart: Chart): string {
  const squaresLeft = squaresLeftByShip(chart);
  return `Afloat: ${SHIP_NAMES[chart.fleet].filter((_, ship) => squaresLeft[ship] > 0).join(', ')}.`;
}

const youWon = ({ clicks }: State) => `You won in ${count(clicks.length, 'click')}`;

export function uncovered({ chart, clicks }: State, square: Square, settings: Settings): string {
  const brief = `${found(chart, square, settings)} ${left(chart)}`;
  return settings.announcements === 'brief'
    ? brief
    : `${brief} ${count(clicks.length, 'click')}. ${afloat(chart)}`;
}

export const alreadyUncovered = ({ chart }: State, square: Square, settings: Settings) =>
  `${found(chart, square, settings)} Already uncovered, not counted.`;

export const won = (state: State, square: Square, settings: Settings, withHints: number | null) =>
  [
    found(state.chart, square, settings),
    `${youWon(state)}.`,
    withHints !== null && `The hints would have needed ${withHints}.`,
    state.attempt.hints > 0 && hintsUsed(state.attempt.hints),
    state.attempt.revealed && 'The odds were shown.',
  ]
    .filter(Boolean)
    .join(' ');

export const alreadyWon = (state: State) => `${youWon(state)}. Start deals another.`;

export const dealt = (opening: string, { chart }: State) =>
  `${opening} ${sizeInWords(FLEETS[chart.fleet].size)}. ${left(chart)}`;

export function status(state: State): string {
  const { chart, clicks } = state;
  const progress = isWon(state)
    ? `${youWon(state)}.`
    : `${count(clicks.length, 'click')}. ${left(chart)} ${afloat(chart)}`;
  return `${sizeInWords(FLEETS[chart.fleet].size)}. ${progress}`;
}

export function hint(chart: Chart, advice: Advice, settings: Settings): string {
  const odds = `${advice.exact ? '' : 'About '}${percent(advice.odds[advice.square])}%`;
  return `Hint: try ${nameOf(chart, advice.square, settings)}. ${odds} chance of a hit.`;
}

export const oddsShown = ({ exact }: Advice) =>
  `Odds shown: each covered square has ${exact ? '' : 'about '}its percent chance of a hit.`;

const RULES = {
  mini: 'Find two hidden ships of length 2, one across and one down, in few clicks.',
  classic: 'Find five hidden ships, each across or down, in few clicks. They may touch.',
};

export const summary = (state: State, isSample: boolean): Summary => ({
  rules: isSample ? SAMPLE_BOARD : RULES[state.puzzle.fleet],
  help: [
    RULES[state.puzzle.fleet],
    'A click uncovers water or part of a ship, and names the ship. A ship is sunk once all of it is uncovered. Sink them all to win.',
  ],
  counters: isSample
    ? []
    : [...(state.attempt.daily ? [DAILY] : []), `Clicks: ${state.clicks.length}`],
  win: isWon(state) && !isSample ? youWon(state) : null,
});

export const LINK_FAULTS = {
  fleet: (fleet: string) => `The fleet must be mini or classic, not ${quoted(fleet)}.`,
  noSeed: 'It has no seed.',
  seed: (seed: string) =>
    `The seed must be a whole number from 0 to ${MAX_SEED}, not ${quoted(seed)}.`,
};
