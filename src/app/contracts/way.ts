import { Signal, Type } from '@angular/core';
import { Format } from '../core/format';
import { Phrase } from '../core/language';
import { GameParts } from './game-service';

/** A link to another place in the same game: "levels/classic/12". */
export interface Signpost {
  readonly label: string;
  readonly path: string;
}

export type Onward = Signpost | { readonly label: string; readonly run: () => unknown };

/** What is at one address within a way to play: a game, a screen in the board's place, or both. */
export interface Station {
  readonly heading: string;
  /** What to do here. It takes the place of the rules, and may name the player's colors. */
  readonly text?: string;
  /** Told on arrival, where the game has moved on from what `text` speaks of. */
  readonly cue?: string;
  readonly game?: GameParts;
  readonly screen?: Type<unknown>;
  /** The path that Share gives, if it is not this one's. */
  readonly shared?: string;
  /** These two are offered beside the heading. */
  readonly detour?: Signpost;
  readonly exit?: Signpost;
  /** These two are offered once the game is over. */
  readonly next?: Onward;
  readonly other?: Onward;
}

export interface Way {
  /** Takes the route's segments after its own, and seats the player there. Null if there is nothing there. */
  enter(segments: readonly string[]): Signal<Station> | null;
}

/** A way to play that a game adds to free play and the daily puzzle. It has a tab, and loads lazily. */
export interface WayEntry {
  readonly path: string;
  readonly label: Phrase;
  /** One line that offers it on a first visit. */
  readonly invitation?: Phrase;
  /** How it keeps its saved games, which a backup must hold. */
  readonly loadFormats?: () => Promise<readonly Format<unknown>[]>;
  readonly load: () => Promise<Type<Way>>;
}
