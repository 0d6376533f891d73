import { range, sameSize, Size } from '../../../board/geometry';
import type { PuzzleEditor } from '../../../contracts/puzzle-editor';
import { recut } from '../../../core/recut';
import { SONAR } from '../game';
import { parseLink, sum } from '../link';
import { FLEETS, Given, MAX_SIDE, MIN_SIDE, Puzzle, SIDES } from '../puzzle';
import { SONAR_EDITOR_WORDS } from './words';

/** A parameter runs to the next one or to the end of the text, so its list may have spaces and breaks. */
const PARAMETER = new RegExp(`\\b(${SONAR.link.parameters.join('|')})\\s*=`);

const usualFleet = (size: Size) =>
  SIDES.filter((side) => sameSize(size, { rows: side, columns: side }))
    .map((side) => FLEETS[side])
    .at(0);

const emptied = (size: Size, ships: readonly number[]): Puzzle => ({
  size,
  ships,
  rows: range(size.rows).map(() => 0),
  columns: range(size.columns).map(() => 0),
  givens: recut([], size, size, null),
});

export const withShips = (puzzle: Puzzle, length: number, count: number): Puzzle => ({
  ...puzzle,
  ships: [
    ...puzzle.ships.filter((ship) => ship !== length),
    ...range(count).map(() => length),
  ].sort((a, b) => b - a),
});

/** Its setting is the given that a press places. */
export const EDITOR: PuzzleEditor<Puzzle, Given> = {
  forms: SONAR_EDITOR_WORDS.phrase((words) => words.forms),
  howToDraw: SONAR_EDITOR_WORDS.phrase((words) => words.howToDraw),
  firstSetting: 'water',

  /** Takes the query of a link that has lost the rest. */
  read(text) {
    const [, ...parts] = text
      .toLowerCase()
      .replace(/&(amp;)?|["'`]/g, ' ')
      .split(PARAMETER);
    const pairs = range(parts.length / 2).map((pair) => [parts[2 * pair], parts[2 * pair + 1]]);
    const link = Object.fromEntries(pairs);
    const isOnePuzzle = pairs.length > 0 && pairs.length === Object.keys(link).length;
    return isOnePuzzle
      ? parseLink(link)
      : { error: SONAR_EDITOR_WORDS.phrase((words) => words.noLink) };
  },

  blank: () => emptied({ rows: 6, columns: 6 }, FLEETS[6]),
  sides: () => ({ minSide: MIN_SIDE, maxSide: MAX_SIDE }),
  empty: ({ size, ships }) => emptied(size, ships),

  resize(_puzzle, size, from) {
    const clues = (axis: keyof Size) => range(size[axis]).map((index) => from[axis].at(index) ?? 0);
    // A fleet that is one of the usual ones was not chosen, so it follows the size.
    const isUsual = SIDES.some((side) => FLEETS[side].join() === from.ships.join());
    const isBack = sameSize(size, from.size);
    return {
      size,
      ships: (isUsual && !isBack && usualFleet(size)) || from.ships,
      rows: clues('rows'),
      columns: clues('columns'),
      givens: recut(from.givens, from.size, size, null),
    };
  },

  press: (puzzle, square, given) => ({
    ...puzzle,
    givens: puzzle.givens.with(square, puzzle.givens[square] === given ? null : given),
  }),

  lacks({ ships, rows, columns }) {
    const [fleet, across, down] = [ships, rows, columns].map(sum);
    if (fleet === 0) return SONAR_EDITOR_WORDS.phrase((words) => words.noShips);
    const agree = fleet === across && fleet === down;
    return agree ? null : SONAR_EDITOR_WORDS.phrase((words) => words.sums(fleet, across, down));
  },
};
