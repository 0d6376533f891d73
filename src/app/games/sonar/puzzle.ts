import { range, Size, Square, squareAt } from '../../board/geometry';

/** A part of a ship. An end is named for where it lies: the rest of the ship is below its top. */
export type Shape = 'single' | 'middle' | 'top' | 'bottom' | 'left' | 'right';
export type Given = 'water' | Shape;

/** Plain JSON. It need not have a solution: only a search can tell. */
export interface Puzzle {
  readonly size: Size;
  /** Their lengths, longest first. */
  readonly ships: readonly number[];
  /** The clues: how many ship squares each line has. */
  readonly rows: readonly number[];
  readonly columns: readonly number[];
  /** One for each square. */
  readonly givens: readonly (Given | null)[];
}

export type Mark = 'unknown' | 'water' | 'ship';

/** A puzzle under way. There is a mark for each square, and a given square has its own. */
export interface Position {
  readonly puzzle: Puzzle;
  readonly marks: readonly Mark[];
}

export interface Line {
  readonly kind: 'row' | 'column';
  readonly index: number;
}

export const MIN_SIDE = 4;
export const MAX_SIDE = 12;

export const GRADES = ['easy', 'medium', 'hard'] as const;
export type Grade = (typeof GRADES)[number];

/** The sides of the puzzles that are dealt, and the fleet of each. */
export const SIDES = [6, 8, 10] as const;
export type Side = (typeof SIDES)[number];

export const FLEETS: Readonly<Record<Side, readonly number[]>> = {
  6: [3, 2, 2, 1, 1, 1],
  8: [4, 3, 3, 2, 2, 2, 1, 1, 1],
  10: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1],
};

/** All that decides which puzzle is dealt. */
export interface Order {
  readonly side: Side;
  readonly grade: Grade;
  readonly seed: number;
}

export const givenMarks = ({ givens }: Puzzle): Mark[] =>
  givens.map((given) => (given === null ? 'unknown' : given === 'water' ? 'water' : 'ship'));

/** The rows, and then the columns. */
export const linesOf = ({ rows, columns }: Size): Line[] => [
  ...range(rows).map((index): Line => ({ kind: 'row', index })),
  ...range(columns).map((index): Line => ({ kind: 'column', index })),
];

export const squaresOf = (size: Size, { kind, index }: Line): Square[] =>
  kind === 'row'
    ? range(size.columns).map((column) => squareAt(size, index, column))
    : range(size.rows).map((row) => squareAt(size, row, index));

export const clueOf = ({ rows, columns }: Puzzle, { kind, index }: Line): number =>
  (kind === 'row' ? rows : columns)[index];
