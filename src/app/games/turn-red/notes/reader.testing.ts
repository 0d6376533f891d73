import { parseSquare } from '../../../core/square-names';
import { plainName, Square } from '../../../board/geometry';
import { isSolved, Position, press, pressAll } from '../rules';

const SQUARES = /\b[A-Z]\d+/g;

/** A player who has the lines of Notes for a Classic board, does as the lessons say, and has no solver. */
export class Reader {
  constructor(private readonly lines: readonly string[]) {}

  /** "Press below each blue square, from the top down." */
  clear(start: Position, first: readonly Square[] = []) {
    const presses = [...first];
    let position = pressAll(start, first);
    for (let above = 0; above + start.size.columns < start.steps.length; above++) {
      if (!position.steps[above]) continue;
      presses.push(above + start.size.columns);
      position = press(position, above + start.size.columns);
    }
    return { position, presses };
  }

  /** "Clear the rows. Then open Notes, and find your bottom row." */
  cure(start: Position): Square[] {
    const { position } = this.clear(start);
    if (isSolved(position)) return [];
    const left = position.steps.flatMap((step, at) => (step ? plainName(start.size, at) : []));
    const [[, cure]] = this.lines
      .map((line) => line.split(' blue: press '))
      .filter(([row, cure]) => cure && row.match(SQUARES)?.join() === left.join());
    return (cure.match(SQUARES) ?? []).map((name) => parseSquare(start.size, name) ?? NaN);
  }

  /** "Restart, press the cure first, and clear once." */
  onePass(start: Position): Square[] {
    return this.clear(start, this.cure(start)).presses;
  }

  /** "Find a pattern with more than half of its squares among the presses. Restart, swap its top squares, and clear." */
  shorten(start: Position, presses: readonly Square[]): readonly Square[] {
    const isPressed = (square: Square) => presses.includes(square);
    const pattern = this.patterns(start).find(
      (squares) => squares.filter(isPressed).length > squares.length / 2,
    );
    if (!pattern) return presses;
    const top = [...Array(start.size.columns).keys()].filter(
      (square) => isPressed(square) !== pattern.includes(square),
    );
    return this.shorten(start, this.clear(start, top).presses);
  }

  /** "12 presses. Rows 1, 3, and 5: A, B, D, and E." */
  private patterns({ size }: Position): Square[][] {
    return this.lines
      .filter((line) => /^\d+ presses\./.test(line))
      .map((line) =>
        [...line.matchAll(/Rows? ([^:]+): ([^.]+)/g)].flatMap(([, rows, columns]) =>
          (rows.match(/\d+/g) ?? []).flatMap((row) =>
            (columns.match(/[A-Z]/g) ?? []).map((column) => parseSquare(size, column + row) ?? NaN),
          ),
        ),
      );
  }
}
