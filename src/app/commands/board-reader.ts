import { columnOf, DIRECTIONS, neighbor, range, rowOf, Square, squareAt } from '../board/geometry';
import { Language } from '../core/language';
import { columnName, LetterStyle, squareName } from '../core/square-names';
import { capital, sentences } from '../core/words';
import { Clue } from '../board/clues';
import { describeSquare } from '../board/board';
import { GameBoard, GameSquare } from '../engine/game-board';
import { BOARD_WORDS } from './board-words';

export interface Run {
  /** Positions along the row or column, from 0. */
  readonly first: number;
  readonly last: number;
  readonly view: GameSquare;
}

function runsOf(views: readonly GameSquare[]): Run[] {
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

const rowRuns = ({ size, squares }: GameBoard, row: number) =>
  runsOf(squares.slice(squareAt(size, row, 0), squareAt(size, row + 1, 0)));

/** Puts a board into words. */
export function boardReader(board: GameBoard, letters: LetterStyle, language: Language) {
  const { size, squares } = board;
  const words = BOARD_WORDS.in(language);
  const letterOf = (column: number) => columnName(column, letters);

  const span = ({ first, last }: Run, nameOf: (index: number) => string) =>
    first === last ? nameOf(first) : words.span(nameOf(first), nameOf(last));
  // Commas separate the runs, so a state such as "blue, hint" gives up its own.
  const withStates = (runs: Run[], nameOf: (index: number) => string) =>
    runs
      .map((run) => `${span(run, nameOf)} ${describeSquare(run.view).replaceAll(',', '')}`)
      .join(', ');

  const withClue = (line: string, clue?: Clue) =>
    sentences(line, clue && `${capital(clue.words)}.`);

  function allIn(state: string): string {
    const isNamed = (view: GameSquare) => describeSquare(view) === state;
    // A few scattered squares, or one piece, take fewer words by name than by row.
    if (squares.some((view) => isNamed(view) && (view.leads || view.drawing))) {
      const names = squares.flatMap((view, at) =>
        isNamed(view) ? squareName(size, at, letters) : [],
      );
      return words.byName(state, names.join(', '));
    }
    const rows = range(size.rows).flatMap((row) => {
      const runs = rowRuns(board, row).filter(({ view }) => isNamed(view));
      return runs.length
        ? words.row(row + 1, runs.map((run) => span(run, letterOf)).join(', '))
        : [];
    });
    return sentences(words.byRow(state), ...rows);
  }

  return {
    row(square: Square): string {
      const row = rowOf(size, square);
      const runs = withStates(rowRuns(board, row), letterOf);
      return withClue(words.row(row + 1, runs), board.clues?.rows[row]);
    },

    column(square: Square): string {
      const column = columnOf(size, square);
      const runs = runsOf(range(size.rows).map((row) => squares[squareAt(size, row, column)]));
      const states = withStates(runs, (row) => `${row + 1}`);
      return withClue(words.column(letterOf(column), states), board.clues?.columns[column]);
    },

    /** Only the squares that matter, state by state, so that each state is said once. */
    board(): string {
      if (board.reading) return board.reading;
      const views = [
        ...squares.filter(({ leads }) => leads),
        ...squares.filter(({ matters }) => matters),
      ];
      const states = [...new Set(views.map(describeSquare))];
      return sentences(...states.map(allIn)) || words.allAlike(board.plainState);
    },

    around(square: Square): string {
      const sides = DIRECTIONS.map((direction) => {
        const next = neighbor(size, square, direction);
        return words.side(
          words.sides[direction],
          next === null ? words.edge : describeSquare(squares[next]),
        );
      });
      return sentences(
        `${squareName(size, square, letters)}, ${describeSquare(squares[square])}.`,
        ...sides,
      );
    },
  };
}

/** The next urgent square, or else the next that needs work. It wraps, and may be `from` itself. */
export function nextToWorkOn({ squares }: GameBoard, from: Square, step: 1 | -1): Square | null {
  const count = squares.length;
  const order = range(count).map((index) => (from + step * (index + 1) + count) % count);
  return (
    order.find((square) => squares[square].urgent) ??
    order.find((square) => squares[square].needsWork) ??
    null
  );
}
