import {
  columnOf,
  isOnBoard,
  range,
  rowOf,
  Size,
  Square,
  squareAt,
  squareCount,
} from '../../../board/geometry';
import { sizeCode } from '../../../core/sizes';
import { Line, linesOf, Shape, squaresOf } from '../puzzle';

/** A line, with its place in the list of them all. */
export interface Lane {
  readonly id: number;
  readonly line: Line;
  readonly squares: readonly Square[];
}

/** Where one ship could lie. */
export interface Place {
  readonly lane: Lane;
  readonly squares: readonly Square[];
  readonly shapes: readonly Shape[];
  /** The squares that touch it. */
  readonly around: readonly Square[];
}

/** All that follows from a board's size alone. */
export interface Layout {
  readonly squares: readonly Square[];
  readonly lanes: readonly Lane[];
  /** By square: its row and column, and the squares at its corners. */
  readonly lanesAt: readonly (readonly Lane[])[];
  readonly corners: readonly (readonly Square[])[];
  /** By the length of the ship. Dealt puzzles depend on their order. */
  readonly places: readonly (readonly Place[])[];
}

const layouts = new Map<string, Layout>();

export function layoutOf(size: Size): Layout {
  const layout = layouts.get(sizeCode(size)) ?? layOut(size);
  layouts.set(sizeCode(size), layout);
  return layout;
}

function layOut(size: Size): Layout {
  const squares = range(squareCount(size));
  const lanes = linesOf(size).map((line, id) => ({ id, line, squares: squaresOf(size, line) }));
  const offsets = (square: Square, steps: number[]) =>
    steps.flatMap((down) =>
      steps.flatMap((across) => {
        const [row, column] = [rowOf(size, square) + down, columnOf(size, square) + across];
        return isOnBoard(size, row, column) ? squareAt(size, row, column) : [];
      }),
    );
  const near = squares.map((square) => offsets(square, [-1, 0, 1]));
  const placesIn = (lane: Lane, length: number) =>
    range(lane.squares.length - length + 1).map((start): Place => {
      const hull = lane.squares.slice(start, start + length);
      const reach = new Set<Square>();
      for (const square of hull) for (const other of near[square]) reach.add(other);
      const around = [...reach].filter((square) => !hull.includes(square));
      return { lane, squares: hull, shapes: shapesOf(length, lane.line), around };
    });
  return {
    squares,
    lanes,
    lanesAt: squares.map((at) => [lanes[rowOf(size, at)], lanes[size.rows + columnOf(size, at)]]),
    corners: squares.map((square) => offsets(square, [-1, 1])),
    places: range(Math.max(size.rows, size.columns) + 1).map((length) =>
      // A ship of one square is listed once, in its row.
      lanes
        .filter(({ line }) => length > (line.kind === 'row' ? 0 : 1))
        .flatMap((lane) => placesIn(lane, length)),
    ),
  };
}

function shapesOf(length: number, { kind }: Line): Shape[] {
  if (length === 1) return ['single'];
  const middles = Array<Shape>(length - 2).fill('middle');
  return kind === 'row' ? ['left', ...middles, 'right'] : ['top', ...middles, 'bottom'];
}
