import { columnOf, DIRECTIONS, neighbor, range, rowOf, Square, squareAt } from '../core/grid';
import { columnName, LetterStyle, squareName } from '../core/square-names';
import { Board, describeSquare, SquareView } from './board';
import * as words from './words';

export interface Run {
  /** Positions along the row or column, from 0. */
  readonly first: number;
  readonly last: number;
  readonly view: SquareView;
}

function runsOf(views: readonly SquareView[]): Run[] {
  const runs: Run[] = [];
  views.forEach((view, index) => {
    const previous = runs.at(-1);
    if (previous && describeSquare(previous.view) === describeSquare(view)) {
      runs[runs.length - 1] = { ...previous, last: index };
    } else {
      runs.push({ first: index, last: index, view });
    }
  });
  return runs;
}

const rowRuns = ({ size, squares }: Board, row: number) =>
  runsOf(squares.slice(squareAt(size, row, 0), squareAt(size, row + 1, 0)));

export function readRow(board: Board, square: Square, letters: LetterStyle): string {
  const row = rowOf(board.size, square);
  const runs = rowRuns(board, row).map((run) =>
    words.run(
      columnName(run.first, letters),
      columnName(run.last, letters),
      describeSquare(run.view),
    ),
  );
  return words.row(row + 1, runs);
}

export function readColumn({ size, squares }: Board, square: Square, letters: LetterStyle): string {
  const column = columnOf(size, square);
  const runs = runsOf(range(size.rows).map((row) => squares[squareAt(size, row, column)])).map(
    (run) => words.run(`${run.first + 1}`, `${run.last + 1}`, describeSquare(run.view)),
  );
  return words.column(columnName(column, letters), runs);
}

/** Only the squares that matter, state by state, so that each state is said once. */
export function readBoard(board: Board, letters: LetterStyle): string {
  const { size, squares } = board;
  const views = [
    ...squares.filter(({ leads }) => leads),
    ...squares.filter(({ matters }) => matters),
  ];
  const groups = [...new Set(views.map(describeSquare))].map((state) => {
    const isNamed = (view: SquareView) => describeSquare(view) === state;
    // A few scattered squares, or one piece, take fewer words by name than by row.
    if (views.some((view) => isNamed(view) && (view.leads || view.joins))) {
      const names = squares.flatMap((view, square) =>
        isNamed(view) ? squareName(size, square, letters) : [],
      );
      return words.byName(state, names);
    }
    const rows = range(size.rows).flatMap((row) => {
      const runs = rowRuns(board, row)
        .filter(({ view }) => isNamed(view))
        .map(({ first, last }) => words.run(columnName(first, letters), columnName(last, letters)));
      return runs.length ? words.row(row + 1, runs) : [];
    });
    return words.byRow(state, rows);
  });
  return groups.join(' ') || words.allAlike(board.plainState);
}

export function readAround({ size, squares }: Board, square: Square, letters: LetterStyle): string {
  const sides = DIRECTIONS.map((direction) => {
    const next = neighbor(size, square, direction);
    return words.side(direction, next === null ? null : describeSquare(squares[next]));
  });
  return words.around(squareName(size, square, letters), describeSquare(squares[square]), sides);
}

/** The next urgent square, or else the next that needs work. It wraps, and may be `from` itself. */
export function nextToWorkOn({ squares }: Board, from: Square, step: 1 | -1): Square | null {
  const count = squares.length;
  const order = range(count).map((index) => (from + step * (index + 1) + count) % count);
  return (
    order.find((square) => squares[square].urgent) ??
    order.find((square) => squares[square].needsWork) ??
    null
  );
}
