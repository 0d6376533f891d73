import { Counter, Scene, Types } from './game';
import { WayKind } from './play-log/play';

/** How a game ended, in words. */
export interface Verdict {
  readonly id: string;
  readonly result: number | null;
  /** "You won in 3 moves", "3 moves", and how that compares. */
  readonly title: string;
  readonly score?: string;
  readonly details: string;
  /** The figures behind the words, for a result that is shared. */
  readonly scene: Scene<Types>;
}

/** All that the page may know of a game besides its boards. What is costly to say waits to be asked for. */
export interface Report {
  readonly id: string;
  /** Null while the game is off screen. */
  readonly way: WayKind | null;
  readonly played: number;
  readonly countsForStreak: boolean;
  /** For the game's own component beside the board. */
  readonly known: object;
  /** Null unless the game is on screen and over. */
  readonly verdict: Verdict | null;
  readonly title: string;
  readonly revealHelp: string;
  variant(): string;
  rules(): string;
  help(): readonly string[] | Promise<readonly string[]>;
  counters(): readonly Counter[];
  status(): string;
}
