import { Line } from './clues';
import { columnOf, range, rowOf, Size, Square, squareAt } from './geometry';

/** How far an input goes from its square: straight to another square, or all through a line. */
export type Extent = Square | Line['kind'];

export const startOf = (size: Size, { kind, index }: Line): Square =>
  kind === 'row' ? squareAt(size, index, 0) : index;

export const areInLine = (size: Size, a: Square, b: Square): boolean =>
  rowOf(size, a) === rowOf(size, b) || columnOf(size, a) === columnOf(size, b);

/** In reading order. */
export function squaresCovered(size: Size, square: Square, extent: Extent = square): Square[] {
  const isAcross =
    typeof extent === 'number' ? rowOf(size, extent) === rowOf(size, square) : extent === 'row';
  const line = isAcross
    ? range(size.columns).map((column) => squareAt(size, rowOf(size, square), column))
    : range(size.rows).map((row) => squareAt(size, row, columnOf(size, square)));
  if (typeof extent !== 'number') return line;
  return line.filter((at) => at >= Math.min(square, extent) && at <= Math.max(square, extent));
}
