export interface Size {
  readonly rows: number;
  readonly columns: number;
}

/** A square is its index on the board, counted row by row from 0. */
export type Square = number;

export const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

export const squareCount = (size: Size): number => size.rows * size.columns;
export const rowOf = (size: Size, square: Square): number => Math.floor(square / size.columns);
export const columnOf = (size: Size, square: Square): number => square % size.columns;
export const squareAt = (size: Size, row: number, column: number): Square =>
  row * size.columns + column;

export const sameSize = (a: Size, b: Size): boolean => a.rows === b.rows && a.columns === b.columns;

export const isOnBoard = (size: Size, row: number, column: number): boolean =>
  row >= 0 && row < size.rows && column >= 0 && column < size.columns;

const STEPS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] } as const;
export type Direction = keyof typeof STEPS;
export const DIRECTIONS: readonly Direction[] = ['up', 'down', 'left', 'right'];

/** The next square in a direction, or null at the edge: boards do not wrap. */
export function neighbor(size: Size, square: Square, direction: Direction): Square | null {
  const row = rowOf(size, square) + STEPS[direction][0];
  const column = columnOf(size, square) + STEPS[direction][1];
  return isOnBoard(size, row, column) ? squareAt(size, row, column) : null;
}

export const neighbors = (size: Size, square: Square): Square[] =>
  DIRECTIONS.flatMap((direction) => neighbor(size, square, direction) ?? []);

/** A to Z, then AA, AB and so on. */
export const columnLetters = (column: number): string =>
  (column < 26 ? '' : columnLetters(Math.floor(column / 26) - 1)) +
  String.fromCharCode(65 + (column % 26));

/** "B2" */
export const plainName = (size: Size, square: Square): string =>
  `${columnLetters(columnOf(size, square))}${rowOf(size, square) + 1}`;
