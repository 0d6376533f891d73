import { Board, SquareView } from '../../board/board';
import { Square } from '../../core/grid';
import { Aids } from '../../engine/game';
import { Options } from './options';
import { NOTES, wordsFor } from './words';
import { Position, Solution } from './rules';

const CHECK = 'M9 12.3l2.2 2.2 4-4.8';
const RING = 'M12 8a4 4 0 1 0 0 8a4 4 0 1 0 0-8';

export function boardOf(
  { size, steps }: Position,
  settings: Options,
  { hint, advice }: Aids<Solution>,
): Board {
  const words = wordsFor(settings);
  const goal: SquareView = {
    state: words.goal,
    color: settings.goalColor,
    mark: CHECK,
    needsWork: false,
    matters: false,
  };
  const other: SquareView = {
    state: words.other,
    color: settings.otherColor,
    mark: RING,
    needsWork: true,
    matters: true,
  };
  const plain = (square: Square) => (steps[square] ? other : goal);
  const squares = steps.map((_, square) => plain(square));
  const point = (square: Square, note: string) => {
    squares[square] = {
      ...plain(square),
      note,
      pointed: true,
      matters: true,
    };
  };
  if (typeof hint === 'number') point(hint, NOTES.hint);
  for (const square of advice ?? []) point(square, NOTES.solution);
  return { size, squares, workState: words.other, plainState: words.goal, motion: 'turn' };
}
