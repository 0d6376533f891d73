import { columnOf, isOnBoard, range, rowOf, Size, squareAt, squareCount } from '../board/geometry';

/** Moves a board's squares to a board of another size. Each keeps its name, and new ones are `blank`. */
export const recut = <T>(squares: readonly T[], from: Size, to: Size, blank: T): T[] =>
  range(squareCount(to)).map((square) => {
    const [row, column] = [rowOf(to, square), columnOf(to, square)];
    return isOnBoard(from, row, column) ? (squares[squareAt(from, row, column)] ?? blank) : blank;
  });
