import { columnOf, range, rowOf, Square, squareAt } from '../../board/geometry';
import { Review } from '../../engine/game';
import { readLink } from './link';
import { SONAR_LINK_WORDS } from './link-words';
import { Options } from './options';
import { FLEETS, Given, Order, Side } from './puzzle';
import { Sheet } from './types';

const SAMPLES: Record<Side, string> = {
  6: '3-1-1-2-2-1 0-3-0-3-1-3 D3t-B5s-D5b',
  8: '3-1-5-1-3-2-1-3 2-1-3-2-2-3-1-5 E1m-A6b-C7b-E8s',
  10: '4-1-6-0-4-0-1-2-1-1 2-3-3-1-3-1-1-4-1-1 D1r-C3r-H3l-H5s-H8b',
};

const TURNED_ENDS: Partial<Record<Given, Given>> = {
  top: 'right',
  right: 'bottom',
  bottom: 'left',
  left: 'top',
};

/** An empty sea, which stands in until the worker has dealt the puzzle. */
export function ordered(order: Order): Sheet {
  const { side, grade } = order;
  const clues = range(side).map(() => 0);
  const givens = range(side * side).map(() => null);
  const size = { rows: side, columns: side };
  return { size, ships: FLEETS[side], rows: clues, columns: clues, givens, grade, order };
}

/** A quarter turn clockwise, which changes none of the reasoning. */
function turned(puzzle: Sheet): Sheet {
  const { size, rows, columns, givens } = puzzle;
  const turnedAt = (at: Square) => {
    const given = givens[squareAt(size, size.rows - 1 - columnOf(size, at), rowOf(size, at))];
    return given && (TURNED_ENDS[given] ?? given);
  };
  return {
    ...puzzle,
    rows: columns,
    columns: rows.toReversed(),
    givens: givens.map((_, at) => turnedAt(at)),
  };
}

/** An easy puzzle, whatever the grade. */
export function sample({ side }: Options, seed: number): Sheet {
  const [rows, columns, given] = SAMPLES[side].split(' ');
  const read = readLink({ ships: FLEETS[side].join('-'), rows, columns, given });
  if ('error' in read) return ordered({ side, grade: 'easy', seed });
  return range(seed % 4).reduce<Sheet>(turned, { ...read.value, grade: 'easy' });
}

export function review({ order, grade, solutions }: Sheet): Review {
  if (order) return 'undealt';
  if (solutions === 'none')
    return { refusal: SONAR_LINK_WORDS.phrase((words) => words.noSolution) };
  return grade || solutions ? 'ready' : 'unvetted';
}
