import { columnOf, DIRECTIONS, neighbor, range, rowOf, Square, squareAt } from '../grid/grid';
import { columnName, LetterStyle, squareName } from '../grid/square-names';
import { Board, describeLook, Look } from './board';
import * as messages from './messages';

export interface Run {
  /** Positions along the row or column, from 0. */
  readonly first: number;
  readonly last: number;
  readonly look: Look;
}

function runsOf(looks: readonly Look[]): Run[] {
  const runs: Run[] = [];
  looks.forEach((look, index) => {
    const previous = runs.at(-1);
    if (previous && describeLook(previous.look) === describeLook(look)) {
      runs[runs.length - 1] = { ...previous, last: index };
    } else {
      runs.push({ first: index, last: index, look });
    }
  });
  return runs;
}

const rowRuns = ({ size, squares }: Board, row: number) =>
  runsOf(squares.slice(squareAt(size, row, 0), squareAt(size, row + 1, 0)));

export function readRow(board: Board, square: Square, letters: LetterStyle): string {
  const row = rowOf(board.size, square);
  const runs = rowRuns(board, row).map((run) =>
    messages.run(
      columnName(run.first, letters),
      columnName(run.last, letters),
      describeLook(run.look),
    ),
  );
  return messages.row(row + 1, runs);
}

export function readColumn({ size, squares }: Board, square: Square, letters: LetterStyle): string {
  const column = columnOf(size, square);
  const runs = runsOf(range(size.rows).map((row) => squares[squareAt(size, row, column)])).map(
    (run) => messages.run(`${run.first + 1}`, `${run.last + 1}`, describeLook(run.look)),
  );
  return messages.column(columnName(column, letters), runs);
}

/** Only the squares that matter. Where they all look alike, their state is said once. */
export function readBoard(board: Board, letters: LetterStyle): string {
  const states = new Set(board.squares.filter(({ matters }) => matters).map(describeLook));
  if (states.size === 0) return messages.allAlike(board.plainState);
  const sharedState = states.size === 1 ? [...states][0] : null;
  const rows = range(board.size.rows).flatMap((row) => {
    const runs = rowRuns(board, row)
      .filter(({ look }) => look.matters)
      .map(({ first, last, look }) =>
        messages.run(
          columnName(first, letters),
          columnName(last, letters),
          sharedState ? null : describeLook(look),
        ),
      );
    return runs.length ? messages.row(row + 1, runs) : [];
  });
  return messages.wholeBoard(sharedState, rows);
}

export function readAround({ size, squares }: Board, square: Square, letters: LetterStyle): string {
  const sides = DIRECTIONS.map((direction) => {
    const next = neighbor(size, square, direction);
    return messages.side(direction, next === null ? null : describeLook(squares[next]));
  });
  return messages.around(squareName(size, square, letters), describeLook(squares[square]), sides);
}

/** The next square that needs work, going around the end of the board; it may be `from` itself. */
export function nextToWorkOn({ squares }: Board, from: Square, step: 1 | -1): Square | null {
  const count = squares.length;
  const order = range(count).map((index) => (from + step * (index + 1) + count) % count);
  return order.find((square) => squares[square].needsWork) ?? null;
}
