import { columnOf, rowOf, Size, Square } from './geometry';

/** What is known of a whole row or column. */
export interface Clue {
  /** Drawn at the end of the line: "3". */
  readonly figure: string;
  /** Heard on entering the line, so it says the status too: "row needs 1 more of 3". */
  readonly words: string;
  readonly status?: 'met' | 'exceeded';
  /** It has a ring around it, as a hint does. */
  readonly pointed?: boolean;
}

export interface Clues {
  readonly rows: readonly Clue[];
  readonly columns: readonly Clue[];
}

export interface Line {
  readonly kind: 'row' | 'column';
  readonly index: number;
}

/** The words for the lines that a step enters. From outside the grid, `from` is null. */
export function cluesEntered(clues: Clues, size: Size, from: Square | null, to: Square): string[] {
  const entered = (lines: readonly Clue[], lineOf: typeof rowOf) =>
    from !== null && lineOf(size, from) === lineOf(size, to)
      ? []
      : (lines.at(lineOf(size, to))?.words ?? []);
  return [entered(clues.rows, rowOf), entered(clues.columns, columnOf)].flat();
}
