import { Square } from '../../core/grid';
import { Game } from '../../engine/game';
import { dailyPuzzle, dealFor } from './deals';
import { LINK } from './link';
import { OPTIONS, Options } from './options';
import { flippedBy, isSolved, Position, press, Solution } from './rules';
import { boardOf } from './view';
import { WORDS } from './words';

/** A press takes its square out of a solution, or puts it in. A fresh one must be shorter to win. */
function carryOver(solution: Solution, square: Square, fresh: Solution | null): Solution {
  const carried = solution.includes(square)
    ? solution.filter((other) => other !== square)
    : [...solution, square].sort((a, b) => a - b);
  return fresh && fresh.length < carried.length ? fresh : carried;
}

export const TURN_RED: Game<Options, Position, Position, Solution> = {
  key: 'turn-red',
  options: OPTIONS,
  dealOptions: ['rows', 'columns', 'shuffleMoves'],
  link: LINK,
  hasExactPar: true,
  words: WORDS,
  deal: dealFor,
  daily: dailyPuzzle,
  variantOf: ({ size }) => ({ rules: 'classic', size }),
  begin: (position) => position,
  apply: press,
  // A press is its own opposite.
  undo: press,
  isWon: isSolved,
  view: boardOf,
  reach: ({ size }, square) => flippedBy(size, square),
  soundOf: () => 'flip',
  hintIn: ([square]) => square,
  carryOver,
};
