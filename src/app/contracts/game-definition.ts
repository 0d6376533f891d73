import { InjectionToken, Type } from '@angular/core';
import { Phrase } from '../core/language';
import { PuzzleGame } from '../engine/game';
import { GameParts, PuzzleService } from './game-service';
import { Editing } from './puzzle-editor';
import { WayEntry } from './way';

/** All that the table, the dialogs and the shell know of a game in the header. */
export interface GameDefinition extends GameParts {
  readonly game: PuzzleGame;
  readonly service: Type<PuzzleService>;
  readonly ways?: readonly WayEntry[];
  /** Its part of the options form: a component that edits the `OptionsDraft`. */
  loadOptionsSection?(): Promise<Type<unknown>>;
  /** For a game whose puzzles can be typed or drawn. */
  loadEditor?(): Promise<Editing>;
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
