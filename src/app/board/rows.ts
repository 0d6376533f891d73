import { Board, sameView, SquareView } from './board';
import { range } from './geometry';

export type Rows = readonly (readonly SquareView[])[];

/**
 * Cuts a board into rows. A row or a square that is as it was keeps its identity, so Angular passes
 * it by, and a game is free to build a whole new board for each move.
 */
export function rowsOf({ size, squares }: Board, drawn: Rows = []): Rows {
  return range(size.rows).map((row) => {
    const start = row * size.columns;
    const before = drawn.at(row);
    if (before?.length !== size.columns) return squares.slice(start, start + size.columns);
    const isSame = (view: SquareView, column: number) => sameView(view, squares[start + column]);
    if (before.every(isSame)) return before;
    return before.map((view, column) => (isSame(view, column) ? view : squares[start + column]));
  });
}
