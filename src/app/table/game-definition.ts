import { InjectionToken, Type } from '@angular/core';
import { Observable } from 'rxjs';
import { Board } from '../board/board';
import { Result } from '../core/result';
import type { Engine } from '../engine/engine';
import { Answer, Game, Link } from '../engine/game';
import { Command } from './command';
import { WayEntry } from './way';

export interface GameService {
  readonly engine: Engine;
  readonly board$: Observable<Board>;
}

/** A puzzle that was read from pasted text, with a note on anything that was left out. */
export interface PastedPuzzle {
  readonly link: Link;
  readonly note?: string;
}

export type TextReader = (text: string) => Result<PastedPuzzle>;

/** A command that only one game has. Its button is under "Ask the board". */
export interface GameCommand extends Pick<Command, 'label' | 'purpose' | 'keys'> {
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
  /** For a game whose puzzles can be pasted as something other than a link. */
  loadTextReader?(): Promise<TextReader>;
}

/** What is known of a game before its code is loaded. */
export interface GameEntry {
  /** The game's `key`. */
  readonly path: string;
  readonly title: string;
  load(): Promise<{ readonly default: GameDefinition }>;
}

export const GAME_LIST = new InjectionToken<readonly GameEntry[]>('the list of games');
export const CURRENT_GAME = new InjectionToken<GameDefinition>('the game on this page');
