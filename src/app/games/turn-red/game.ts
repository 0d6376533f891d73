import { PuzzleGame, Step } from '../../engine/game';
import { squareSaves } from '../../engine/square-saves';
import { dailyPuzzle, dealFor } from './deals';
import { LINK } from './link';
import { narrate } from './narration';
import { OPTIONS } from './options';
import { isSolved, listed, press, RULE_SETS, Solution, tally } from './rules';
import { TurnRed } from './types';
import { boardOf } from './view';

/** A move changes its square's steps and its presses to go alike. A fresh one must be shorter to win. */
function carryOver(
  solution: Solution,
  { from, move: square, to }: Step<TurnRed>,
  fresh: Solution | null,
): Solution {
  const { colors } = RULE_SETS[to.rules];
  const counts = tally(to, solution);
  counts[square] = (counts[square] + to.steps[square] - from.steps[square] + colors) % colors;
  const carried = listed(counts);
  return fresh && fresh.length < carried.length ? fresh : carried;
}

export const TURN_RED: PuzzleGame<TurnRed> = {
  key: 'turn-red',
  options: OPTIONS,
  dealOptions: ['rules', 'rows', 'columns', 'shuffleMoves'],
  link: LINK,
  saves: squareSaves(LINK, ({ size }) => size),
  par: 'exact',
  words: narrate,
  deal: dealFor,
  daily: dailyPuzzle,
  review: () => 'ready',
  sample: dealFor,
  tally: ({ played, par }) => (par ? { par, overPar: played - par } : {}),
  variantOf: ({ rules, size }) => ({ rules, size }),
  begin: (position) => position,
  known: (position) => position,
  interpret: (_, { square }) => ({ move: square }),
  apply: press,
  outcome: (position, played) => (isSolved(position) ? { result: played } : null),
  view: ({ state, settings }, aids, language) => [boardOf(state, settings, aids, language)],
  soundOf: ({ from, move: square, to }) =>
    isSolved(to)
      ? { sound: 'win' }
      : { sound: to.steps[square] < from.steps[square] ? 'toward' : 'away', square },
  hintIn: ([square]) => square,
  carryOver,
};
