import type { Signal, Type } from '@angular/core';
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

/**
 * Makes puzzles from text and by hand. They need not be playable: reading their link checks that.
 * A setting is what the game's own fields choose that is no part of a puzzle, such as what a press draws.
 */
export interface PuzzleEditor<Puzzle = object, Setting = unknown> {
  /** What can be pasted, and what a press on the board does. */
  readonly forms: Phrase;
  readonly howToDraw: Phrase;
  readonly firstSetting: Setting;

  read(text: string, setting: Setting): Reading<Puzzle>;
  /** Where a drawing starts, if there is no text to start from. */
  blank(setting: Setting): Puzzle;
  sides(puzzle: Puzzle): { readonly minSide: number; readonly maxSide: number };
  /** Fills the new size with as much of `uncropped` as fits. */
  resize(puzzle: Puzzle, size: Size, uncropped: Puzzle): Puzzle;
  empty(puzzle: Puzzle): Puzzle;
  press(puzzle: Puzzle, square: Square, setting: Setting): Puzzle;
  /** What a drawing still lacks. That is no fault until Open is pressed. */
  lacks(puzzle: Puzzle): Phrase | null;
}

/** The puzzle that is being made, as a game's own fields see it. */
export interface Sketch<Puzzle = object, Setting = unknown> {
  readonly current: Signal<Puzzle>;
  readonly setting: Signal<Setting>;
  choose(setting: Setting): void;
  draw(puzzle: Puzzle): void;
  /** For a change that may hide a part of the board, which changing it back will bring back. */
  reshape(change: (uncropped: Puzzle) => Puzzle): void;
}

export interface Editing {
  readonly editor: PuzzleEditor;
  /** The game's own part of the form. Its one input, `sketch`, is the `Sketch`. */
  readonly fields: Type<unknown>;
}
