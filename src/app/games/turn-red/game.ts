import { Game, Move } from '../../engine/game';
import { dailyPuzzle, dealFor } from './deals';
import { LINK } from './link';
import { narrate } from './narration';
import { OPTIONS, Options } from './options';
import {
  flippedBy,
  isSolved,
  listed,
  Position,
  press,
  RULE_SETS,
  Solution,
  tally,
  unpressAll,
} from './rules';
import { boardOf } from './view';

/** A move changes its square's steps and its presses to go alike. A fresh one must be shorter to win. */
function carryOver(
  solution: Solution,
  { from, square, to }: Move<Position>,
  fresh: Solution | null,
): Solution {
  const { colors } = RULE_SETS[to.rules];
  const counts = tally(to, solution);
  counts[square] = (counts[square] + to.steps[square] - from.steps[square] + colors) % colors;
  const carried = listed(counts);
  return fresh && fresh.length < carried.length ? fresh : carried;
}

export const TURN_RED: Game<Options, Position, Position, Solution> = {
  key: 'turn-red',
  options: OPTIONS,
  dealOptions: ['rules', 'rows', 'columns', 'shuffleMoves'],
  link: LINK,
  par: 'exact',
  words: narrate,
  deal: dealFor,
  daily: dailyPuzzle,
  variantOf: ({ rules, size }) => ({ rules, size }),
  begin: (position) => position,
  apply: press,
  undo: (position, square) => unpressAll(position, [square]),
  isOver: isSolved,
  view: boardOf,
  reach: ({ rules, size }, square) => flippedBy(size, square, rules),
  soundOf: () => 'flip',
  hintIn: ([square]) => square,
  carryOver,
};
