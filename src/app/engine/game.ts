import { GameBoard } from './game-board';
import { Size, Square } from '../board/geometry';
import { Language } from '../core/language';
import { Result } from '../core/result';
import type { Sound } from '../platform/sounds.service';
import { OptionSet } from '../preferences/option-set';
import { Preferences } from '../preferences/preferences';
import type { Ending } from './play-log/play';

/** The query parameters of a puzzle's link. */
export type Link = Readonly<Record<string, string>>;

/** What a game sees of the moment, to draw it or to put it in words. */
export interface Scene<Options = object, State = object> {
  readonly state: State;
  readonly settings: Options & Preferences;
  /** How many moves are on the board. */
  readonly played: number;
  /** The result to compare with, once the solver has found it. */
  readonly par: number | null;
  readonly hints: number;
  readonly revealed: boolean;
}

/** The help that is showing on the board. */
export interface Aids<Advice = object> {
  readonly hint?: Square | null;
  readonly advice?: Advice | null;
  /** The moves on the board, while the player has them marked. */
  readonly moves?: readonly Square[];
}

/** A move, or the undoing of one. */
export interface Move<State> {
  readonly from: State;
  readonly square: Square;
  readonly to: State;
}

export interface Reply {
  readonly text: string;
  /** A square to mark and to count as a hint. */
  readonly hint?: Square;
  /** Turns the marks on the player's moves on or off. */
  readonly marking?: boolean;
}

/** What a command of a game's own says and does, as a pure function. */
export interface Answer<Options = object, State = object> {
  /** Null if it has nothing to say of a game that is won. */
  reply(
    scene: Scene<Options, State>,
    player: {
      readonly cursor: Square;
      readonly moves: readonly Square[];
      readonly marking: boolean;
    },
    language: Language,
  ): Reply | null;
}

/**
 * All that it takes to play a puzzle, as pure functions. A move is a square. The engine never looks
 * inside a puzzle, a state or advice: it only hands them back.
 */
export interface Playable<
  Options extends object = object,
  Puzzle extends object = object,
  State extends object = object,
  Advice extends object = object,
> {
  /** The game's route, and its name in storage. */
  readonly key: string;
  readonly link: {
    readonly parameters: readonly string[];
    write(puzzle: Puzzle): Link;
    read(link: Partial<Link>): Result<Puzzle>;
  };
  /** An exact par is the fewest moves possible: it is shown from the start, and a win in it is perfect. */
  readonly par: 'exact' | 'rough' | 'none';
  /** Moves that are no square, such as giving up. Their numbers follow the last square's. */
  readonly otherMoves?: readonly number[];

  words(language: Language): GameWords<Options, State, Advice>;
  variantOf(puzzle: Puzzle): { readonly rules: string; readonly size: Size };
  /** A state holds only what the player knows, so nothing hidden can reach the page or a hint. */
  begin(puzzle: Puzzle): State;
  /** Null if this square does nothing now. */
  apply(state: State, square: Square, puzzle: Puzzle): State | null;
  /** Only for a game whose moves can be taken back. */
  undo?(state: State, square: Square): State;
  isOver(state: State): boolean;
  /** What the play log keeps of a game that can be lost. Any other ends in a win in so many moves. */
  ending?(state: State): Ending;
  /** It is over, and nobody at this device has won. */
  isDefeat?(state: State): boolean;

  view(
    state: State,
    settings: Options & Preferences,
    aids: Aids<Advice>,
    language: Language,
  ): GameBoard;
  /** The squares that playing one would change, if it changes others too. */
  reach?(state: State, square: Square): readonly Square[];
  soundOf(state: State, square: Square): Sound | null;

  hintIn(advice: Advice): Square;
  /** Carries advice over one move, so that its marks neither blink nor jump for the `fresh` one. */
  carryOver?(advice: Advice, move: Move<State>, fresh: Advice | null): Advice;
}

/** A game deals its own puzzles, for free play and for each day. */
export interface Game<
  Options extends object = object,
  Puzzle extends object = object,
  State extends object = object,
  Advice extends object = object,
> extends Playable<Options, Puzzle, State, Advice> {
  readonly options: OptionSet<Options>;
  /** The options that take a new game to apply. */
  readonly dealOptions: readonly string[];

  deal(options: Options, seed: number): Puzzle;
  daily(date: string): Puzzle;
}

export interface Counter {
  readonly label: string;
  readonly value: number | string;
}

export interface GameWords<Options, State, Advice> {
  readonly title: string;
  readonly newGame: string;
  /** The command that puts the advice on the board, and what is said as it goes on and off. */
  readonly reveal: string;
  revealed(advice: Advice): string;
  readonly concealed: string;
  readonly revealHelp: string;
  /** What a result is counted in: "Moves". */
  readonly resultUnit: string;
  /** What Statistics calls a kind of puzzle. The size is spelled "10x10". */
  variant(rules: string, size: string): string;

  /** The rules in a line, and in paragraphs. */
  rules(scene: Scene<Options, State>): string;
  help(scene: Scene<Options, State>): readonly string[];
  /** Names the rules as a game begins, unless they go without saying. */
  rulesInPlay?(scene: Scene<Options, State>): string | false;
  counters(scene: Scene<Options, State>): readonly Counter[];
  /** "12 blue left." */
  left(scene: Scene<Options, State>): string;
  /** "You won in 3 moves" */
  youWon(scene: Scene<Options, State>): string;
  /** "3 moves" */
  score(played: number): string;
  /** How a win compares with par, and what help it had. It gives nothing of the puzzle away. */
  verdict(scene: Scene<Options, State>): string;
  status(scene: Scene<Options, State>): string;
  /** Empty while the turn is not yet over. */
  moved(scene: Scene<Options, State>, square: Square): string;
  /** Why `apply` refused this square. */
  refused?(scene: Scene<Options, State>, square: Square): string;
  won(scene: Scene<Options, State>, square: Square): string;
  hint(scene: Scene<Options, State>, advice: Advice): string;
}
