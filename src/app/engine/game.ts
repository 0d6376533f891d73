import { Size, Square } from '../board/geometry';
import { Extent } from '../board/extent';
import { Language, Phrase } from '../core/language';
import { Result } from '../core/result';
import { OptionSet } from '../preferences/option-set';
import { Preferences } from '../preferences/preferences';
import type { Effect } from '../platform/sounds/score';
import { GameBoard } from './game-board';
import { Ending } from './play-log/play';

/** What a game is made of. The engine never looks inside any of these: it only hands them back. */
export interface Types {
  readonly options: object;
  readonly puzzle: object;
  /** The whole truth of a position, and the part of it that the player may know. */
  readonly state: object;
  readonly known: object;
  /** What a player can do to a square, besides play it. */
  readonly verb: string;
  /** One step of history, and a half-made gesture, which is never history. Both are plain JSON. */
  readonly move: unknown;
  readonly draft: unknown;
  readonly advice: object;
}

/** What the player did, by whatever means. */
export interface Input<T extends Types> {
  readonly square: Square;
  readonly verb?: T['verb'];
  /** How far it goes, if past that one square. */
  readonly extent?: Extent;
}

/** An input is a move, or changes the draft, or is refused with a reason. Null passes in silence. */
export type Meaning<T extends Types> =
  | { readonly move: T['move'] }
  | { readonly draft: T['draft'] | null; readonly says: string }
  | { readonly says: string }
  | null;

/** The moment as the player knows it. Views, words and hints get no more, so nothing hidden can leak. */
export interface Scene<T extends Types> {
  readonly state: T['known'];
  readonly draft: T['draft'] | null;
  readonly settings: T['options'] & Preferences;
  /** How many moves are on the board. */
  readonly played: number;
  /** The result to compare with, once the solver has found it. */
  readonly par: number | null;
  readonly hints: number;
  readonly checks: number;
  readonly revealed: boolean;
}

/** The help that is showing on the board. */
export interface Aids<T extends Types> {
  readonly hint?: Square | null;
  /** The advice that the hint came from. A reload keeps only the hint's square. */
  readonly grounds?: T['advice'] | null;
  readonly advice?: T['advice'] | null;
  /** The moves on the board, while the player has them marked. */
  readonly moves?: readonly T['move'][];
}

/** A move, or the undoing of one. */
export interface Step<T extends Types> {
  readonly from: T['known'];
  readonly move: T['move'];
  readonly to: T['known'];
}

/** How a game's own part of a save is stored. What comes back is not trusted. */
export interface Saves<T extends Types> {
  readonly version: number;
  /** Brings a whole save up from an earlier version. */
  upgrade(save: Record<string, unknown>): Record<string, unknown>;
  write(puzzle: T['puzzle']): unknown;
  read(data: unknown): T['puzzle'] | null;
  isMove(data: unknown, puzzle: T['puzzle']): data is T['move'];
  isDraft(data: unknown, puzzle: T['puzzle']): data is T['draft'];
}

/** All that it takes to play, as pure functions. */
export interface Game<T extends Types> {
  /** Its name in storage and in the play log. */
  readonly key: string;
  readonly options: OptionSet<T['options']>;
  readonly saves: Saves<T>;
  /**
   * An exact par is the fewest moves possible: it is shown from the start, and a win in it is perfect.
   * Where the result is the help that was taken, a win with none is perfect.
   */
  readonly par: 'exact' | 'rough' | 'no-help' | 'none';

  variantOf(puzzle: T['puzzle']): { readonly rules: string; readonly size: Size };
  begin(puzzle: T['puzzle']): T['state'];
  known(state: T['state']): T['known'];
  interpret(scene: Scene<T>, input: Input<T>, language: Language): Meaning<T>;
  /** Null refuses the move: stored moves and an opponent's come through here too. */
  apply(state: T['state'], move: T['move']): T['state'] | null;
  /** Null until the game is over. The help is its hints and checks. */
  outcome(state: T['state'], played: number, help: number): Ending | null;

  /** The first board is the one that is played. */
  view(scene: Scene<T>, aids: Aids<T>, language: Language): readonly GameBoard[];
  words(language: Language): GameWords<T>;
  soundOf(step: Step<T>): Effect | null;

  hintIn(advice: T['advice'], scene: Scene<T>): Square | null;
  /** The advice to show after a step: until the `fresh` one comes, and then in its place. */
  carryOver?(advice: T['advice'], step: Step<T>, fresh: T['advice'] | null): T['advice'] | null;
}

/** The query parameters of a puzzle's link. */
export type Link = Readonly<Record<string, string>>;

export interface LinkFormat<Puzzle> {
  readonly parameters: readonly string[];
  write(puzzle: Puzzle): Link;
  read(link: Partial<Link>): Result<Puzzle>;
}

/** A puzzle that is undealt or unvetted goes to the worker's `prepare`, and is then reviewed again. */
export type Review = 'ready' | 'undealt' | 'unvetted' | { readonly refusal: Phrase };

/** What the picture of a shared result counts. */
export type Tally = Partial<Record<'par' | 'overPar' | 'hits' | 'misses' | 'ships', number>>;

/** A game in the header: it deals puzzles, for free play and for each day, and each has a link. */
export interface PuzzleGame<T extends Types = Types> extends Game<T> {
  readonly link: LinkFormat<T['puzzle']>;
  /** The options that take a new game to apply. */
  readonly dealOptions: readonly string[];

  /** These two are quick, as reading a link is. Any search is left for the worker. */
  deal(options: T['options'], seed: number): T['puzzle'];
  daily(date: string): T['puzzle'];
  review(puzzle: T['puzzle']): Review;
  /** A puzzle that needs no search, as near to the options as that allows. */
  sample(options: T['options'], seed: number): T['puzzle'];
  tally(won: Scene<T>): Tally;
}

export interface Counter {
  readonly label: string;
  readonly value: number | string;
}

/** The command that keeps the advice on the board, and what is said as it goes on and off. */
export interface RevealWords<T extends Types> {
  readonly label: string;
  readonly purpose: string;
  shown(advice: T['advice']): string;
  readonly hidden: string;
}

export interface GameWords<T extends Types> {
  readonly title: string;
  readonly newGame: string;
  readonly reveal?: RevealWords<T>;
  /** What a result is counted in: "Moves". */
  readonly resultUnit: string;
  /** What Statistics calls a kind of puzzle. The size is spelled "10x10". */
  variant(rules: string, size: string): string;

  /** The rules in a line, and in paragraphs, which may load on demand. */
  rules(scene: Scene<T>): string;
  help(scene: Scene<T>): readonly string[] | Promise<readonly string[]>;
  counters(scene: Scene<T>): readonly Counter[];
  /** What is on the table as a game begins. */
  begun(scene: Scene<T>): string;
  /** "12 blue left." */
  left(scene: Scene<T>): string;
  /** "You won in 3 moves" */
  youWon(scene: Scene<T>): string;
  /** "3 moves", where the moves are the result. */
  score?(played: number): string;
  /** How a win compares with par, and what help it had. It gives nothing of the puzzle away. */
  verdict(scene: Scene<T>): string;
  status(scene: Scene<T>): string;
  /** Empty while the turn is not yet over. */
  moved(scene: Scene<T>, move: T['move'], before: T['known']): string;
  won(scene: Scene<T>, move: T['move']): string;
  /** The first sentence of a string only names the square. A reasoned hint loads on demand. */
  hint(scene: Scene<T>, advice: T['advice']): string | Promise<string>;
}
