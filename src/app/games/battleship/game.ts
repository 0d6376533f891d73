import { dailySeed } from '../../core/calendar';
import { Game } from '../../engine/game';
import { Chart, coveredChart, isCleared, squaresLeftByShip, WATER } from './chart';
import { FLEETS } from './fleets';
import { LINK } from './link';
import { narrate } from './narration';
import { OPTIONS, Options } from './options';
import { Puzzle, uncover } from './rules';
import type { Advice } from './solver/coach';
import { boardOf } from './view';

export const BATTLESHIP: Game<Options, Puzzle, Chart, Advice> = {
  key: 'battleship',
  options: OPTIONS,
  dealOptions: ['fleet'],
  link: LINK,
  par: 'rough',
  words: narrate,
  deal: ({ fleet }, seed) => ({ fleet, seed }),
  daily: (date) => ({ fleet: 'mini', seed: dailySeed(date) }),
  variantOf: ({ fleet }) => ({ rules: fleet, size: FLEETS[fleet].size }),
  begin: ({ fleet }) => coveredChart(fleet),
  apply: uncover,
  isOver: isCleared,
  view: (chart, _, aids, language) => boardOf(chart, aids, language),
  soundOf(chart, square) {
    const found = chart.squares[square];
    if (found === WATER) return 'miss';
    return squaresLeftByShip(chart)[found] === 0 ? 'sunk' : 'hit';
  },
  hintIn: ({ square }) => square,
};
