import { dailySeed } from '../../core/calendar';
import { PuzzleGame } from '../../engine/game';
import { squareSaves } from '../../engine/square-saves';
import {
  COVERED,
  coveredChart,
  isCleared,
  shipSquaresLeft,
  squaresLeftByShip,
  WATER,
} from './chart';
import { FLEETS } from './fleets';
import { LINK } from './link';
import { alreadyUncovered, narrate } from './narration';
import { Options, OPTIONS } from './options';
import { layoutOf, Puzzle, uncover } from './rules';
import { Battleship } from './types';
import { boardOf } from './view';

const deal = ({ fleet }: Options, seed: number): Puzzle => ({ fleet, seed });

export const BATTLESHIP: PuzzleGame<Battleship> = {
  key: 'battleship',
  options: OPTIONS,
  dealOptions: ['fleet'],
  link: LINK,
  saves: squareSaves(LINK, ({ fleet }) => FLEETS[fleet].size),
  par: 'rough',
  words: narrate,
  deal,
  daily: (date) => ({ fleet: 'mini', seed: dailySeed(date) }),
  review: () => 'ready',
  sample: deal,
  tally({ state, played }) {
    const hits = shipSquaresLeft(coveredChart(state.fleet));
    return { hits, misses: played - hits };
  },
  variantOf: ({ fleet }) => ({ rules: fleet, size: FLEETS[fleet].size }),
  begin: (puzzle) => ({ layout: layoutOf(puzzle), chart: coveredChart(puzzle.fleet) }),
  known: ({ chart }) => chart,
  interpret: (now, { square }, language) =>
    now.state.squares[square] === COVERED
      ? { move: square }
      : { says: alreadyUncovered(now, square, language) },
  apply: uncover,
  outcome: ({ chart }, played) => (isCleared(chart) ? { result: played } : null),
  view: ({ state }, aids, language) => [boardOf(state, aids, language)],
  soundOf({ to: chart, move: square }) {
    const found = chart.squares[square];
    if (isCleared(chart)) return { sound: 'win' };
    if (found === WATER) return { sound: 'splash', square };
    return { sound: squaresLeftByShip(chart)[found] === 0 ? 'sunk' : 'hit', square };
  },
  hintIn: ({ square }) => square,
};
