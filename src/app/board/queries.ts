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

/** Only the squares that matter. Where they all look alike, their state is said once. */
export function readBoard(board: Board, letters: LetterStyle): string {
  const states = new Set(board.squares.filter(({ matters }) => matters).map(describeSquare));
  if (states.size === 0) return words.allAlike(board.plainState);
  const sharedState = states.size === 1 ? [...states][0] : null;
  const rows = range(board.size.rows).flatMap((row) => {
    const runs = rowRuns(board, row)
      .filter(({ view }) => view.matters)
      .map(({ first, last, view }) =>
        words.run(
          columnName(first, letters),
          columnName(last, letters),
          sharedState ? null : describeSquare(view),
        ),
      );
    return runs.length ? words.row(row + 1, runs) : [];
  });
  return words.wholeBoard(sharedState, rows);
}

export function readAround({ size, squares }: Board, square: Square, letters: LetterStyle): string {
  const sides = DIRECTIONS.map((direction) => {
    const next = neighbor(size, square, direction);
    return words.side(direction, next === null ? null : describeSquare(squares[next]));
  });
  return words.around(squareName(size, square, letters), describeSquare(squares[square]), sides);
}

/** The next square that needs work, going around the end of the board; it may be `from` itself. */
export function nextToWorkOn({ squares }: Board, from: Square, step: 1 | -1): Square | null {
  const count = squares.length;
  const order = range(count).map((index) => (from + step * (index + 1) + count) % count);
  return order.find((square) => squares[square].needsWork) ?? null;
}
