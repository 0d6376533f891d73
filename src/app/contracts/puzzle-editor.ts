import { Size, Square } from '../board/geometry';
import { Phrase } from '../core/language';
import { Result } from '../core/result';

/** One of the ways to read a text that has more than one. */
export interface Choice<Puzzle = object> {
  readonly name: Phrase;
  readonly puzzle: Puzzle;
  readonly note?: Phrase;
}

/** What a text holds. The note tells what was left out. */
export type Reading<Puzzle = object> = Result<Puzzle> & {
  readonly note?: Phrase;
  readonly choices?: readonly Choice<Puzzle>[];
};

/** Makes puzzles from text and by hand. They need not be playable: reading their link checks that. */
export interface PuzzleEditor<Puzzle = object> {
  readonly ruleSets: readonly {
    readonly key: string;
    readonly title: Phrase;
    readonly minSide: number;
    readonly maxSide: number;
  }[];
  /** Which signs a typed board takes. */
  readonly legend: Phrase;
  /** The rules are for text that names none. */
  read(text: string, rules: string): Reading<Puzzle>;
  /** An empty board, with as much of `from` as fits on it. */
  reshape(rules: string, size: Size, from?: Puzzle): Puzzle;
  /** Gives one square its next color. */
  recolor(puzzle: Puzzle, square: Square): Puzzle;
}
