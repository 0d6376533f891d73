import { InjectionToken, Type } from '@angular/core';
import { Observable } from 'rxjs';
import { Board } from '../board/board';
import { Square } from '../core/grid';
import { Result } from '../core/result';
import { Settings } from '../preferences/preferences';
import { Format } from '../core/format';

/** The query parameters of a puzzle's link. */
export type Link = Readonly<Record<string, string>>;

/** The words around the board. */
export interface Summary {
  /** One line. */
  readonly rules: string;
  /** The longer rules, a paragraph each. */
  readonly help: readonly string[];
  readonly counters: readonly string[];
  readonly win: string | null;
}

/** What a game's service offers to the shared panel. */
export interface Game {
  readonly board$: Observable<Board>;
  readonly summary$: Observable<Summary>;
  activate(square: Square): void;
  status(): string;
  /** The link of the starting puzzle. */
  link(): Link;
  /** These two ask before they drop a game in progress, and tell whether they went ahead. */
  newGame(): Promise<boolean>;
  openDaily(date: string): Promise<boolean>;
}

/** A puzzle that was read from pasted text, with a note on anything that was left out. */
export interface PastedPuzzle {
  readonly link: Link;
  readonly note?: string;
}

/** All that the shell and the dialogs know of a game. */
export interface GameDefinition {
  readonly page: Type<unknown>;
  readonly service: Type<Game>;
  readonly savedGame: Format<unknown>;
  /** What a result is counted in: "Moves". */
  readonly resultUnit: string;
  readonly hasPar: boolean;
  /** Settings that take a new game to apply, and those that only change its look. */
  readonly dealSettings: readonly (keyof Settings)[];
  readonly lookSettings: readonly (keyof Settings)[];
  readonly linkParameters: readonly string[];
  readLink(link: Link): Result<unknown>;
  sample(settings: Settings): Board;
  /** For a game whose puzzles can be pasted as something other than a link. */
  readText?(text: string): Result<PastedPuzzle>;
}

export interface GameEntry {
  readonly path: string;
  readonly title: string;
  load(): Promise<{ readonly default: GameDefinition }>;
}

export type LoadedGame = GameEntry & GameDefinition;

export const GAME_LIST = new InjectionToken<readonly GameEntry[]>('the list of games');
