import { Square } from '../../core/grid';
import { Game } from '../../engine/game';
import { dailyPuzzle, dealFor } from './deals';
import { LINK } from './link';
import { OPTIONS, Options } from './options';
import { flippedBy, isSolved, Position, press, Solution, unpressAll } from './rules';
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
  variantOf: ({ rules, size }) => ({ rules, size }),
  begin: (position) => position,
  apply: press,
  undo: (position, square) => unpressAll(position, [square]),
  isWon: isSolved,
  view: boardOf,
  reach: ({ rules, size }, square) => flippedBy(size, square, rules),
  soundOf: () => 'flip',
  hintIn: ([square]) => square,
  carryOver,
};
