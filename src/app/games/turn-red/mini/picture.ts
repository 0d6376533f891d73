import { columnOf, range, rowOf, Size, Square } from '../../../board/geometry';
import { inkOn } from '../../../board/ink';
import { Options } from '../options';
import { Position } from '../rules';

/** A board, or some rows of one, with ten units to a square. */
export interface Picture {
  readonly size: Size;
  readonly layers: readonly { readonly path: string; readonly fill: string }[];
}

/** How a square is drawn. A mark starts from the square's corner. */
interface Look {
  readonly fill: string;
  readonly mark?: string;
  readonly ink?: string;
}

const TILE = 'm.5 .5h9v9h-9z';
const DOT = 'm5 3.4a1.6 1.6 0 1 0 .01 0z';
const TWO_DOTS = 'm3 3.6a1.4 1.4 0 1 0 .01 0zm4 0a1.4 1.4 0 1 0 .01 0z';
const TRIANGLE = 'm5 2.8l2.4 4.2h-4.8z';

const PRESSED = { fill: 'var(--ink)', ink: 'var(--surface)' };
const PRESSES = [
  { fill: 'var(--line)' },
  { ...PRESSED, mark: DOT },
  { ...PRESSED, mark: TWO_DOTS },
];

/** Draws the rows that have any of the squares, and of those rows, only the squares. */
function draw(
  size: Size,
  squares: readonly Square[],
  counts: readonly number[],
  looks: readonly Look[],
): Picture {
  const top = rowOf(size, Math.min(...squares));
  const rows = rowOf(size, Math.max(...squares)) - top + 1;
  const layers = looks.flatMap(({ fill, mark, ink = fill }, count) => {
    const corners = squares
      .filter((square) => counts[square] === count)
      .map((square) => `M${10 * columnOf(size, square)} ${10 * (rowOf(size, square) - top)}`);
    const layer = (shape: string | undefined, fill: string) =>
      shape && corners.length > 0 ? [{ path: corners.join(shape) + shape, fill }] : [];
    return [...layer(TILE, fill), ...layer(mark, ink)];
  });
  return { size: { rows, columns: size.columns }, layers };
}

/** In the player's colors. */
export function boardPicture(
  { size, steps }: Position,
  { goalColor, otherColor, thirdColor }: Options,
  squares: readonly Square[] = range(steps.length),
): Picture {
  return draw(size, squares, steps, [
    { fill: goalColor },
    { fill: otherColor, mark: DOT, ink: inkOn(otherColor) },
    { fill: thirdColor, mark: TRIANGLE, ink: inkOn(thirdColor) },
  ]);
}

/** A dot for each press. */
export const pressesPicture = (
  size: Size,
  counts: readonly number[],
  squares: readonly Square[],
): Picture => draw(size, squares, counts, PRESSES);
