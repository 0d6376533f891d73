import { InjectionToken, Type } from '@angular/core';
import { Observable } from 'rxjs';
import { GameBoard } from '../engine/game-board';
import { Size, Square } from '../board/geometry';
import { Language, Phrase } from '../core/language';
import { Result } from '../core/result';
import type { Engine } from '../engine/engine';
import { Answer, Game } from '../engine/game';
import { Command } from './command';
import { WayEntry } from './way';

export interface GameService {
  readonly engine: Engine;
  readonly board$: Observable<GameBoard>;
}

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

/** A command that only one game has. With an icon it is an everyday one; the rest go under "Ask the board". */
export interface GameCommand extends Pick<Command, 'keys' | 'icon'> {
  readonly describe: (language: Language) => Pick<Command, 'label' | 'purpose'>;
  /** Its button is pressed while the player's moves are marked. */
  readonly togglesMarks?: boolean;
  readonly load: () => Promise<Answer>;
}

/** All that the table, the dialogs and the shell know of a game. */
export interface GameDefinition {
  readonly game: Game;
  readonly service: Type<GameService>;
  readonly ways?: readonly WayEntry[];
  readonly commands?: readonly GameCommand[];
  /** A component to draw beside the board. It has one input, `state`. */
  readonly aside?: Type<unknown>;
  /** Its part of the options form: a component that edits the `OptionsDraft`. */
  loadOptionsSection?(): Promise<Type<unknown>>;
  /** For a game whose puzzles can be typed or drawn. */
  loadEditor?(): Promise<PuzzleEditor>;
}

/** What is known of a game before its code is loaded. */
export interface GameEntry {
  /** The game's `key`. */
  readonly path: string;
  readonly title: Phrase;
  load(): Promise<{ readonly default: GameDefinition }>;
}

export const GAME_LIST = new InjectionToken<readonly GameEntry[]>('the list of games');
export const CURRENT_GAME = new InjectionToken<GameDefinition>('the game on this page');
