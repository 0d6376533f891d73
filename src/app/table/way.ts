import { Type } from '@angular/core';
import type { Slot } from '../engine/slots';

/** A link to another place in the same game: "levels/classic/12". */
export interface Signpost {
  readonly label: string;
  readonly path: string;
}

/** What is at one address within a way to play: a puzzle in a slot, or a screen in the board's place. */
export interface Stop {
  readonly heading: string;
  /** What to do here. It takes the place of the rules, and may name the player's colors. */
  readonly text?: () => string;
  readonly slot?: Slot;
  readonly screen?: Type<unknown>;
  /** Offered beside the heading, and after a win. */
  readonly exit?: Signpost;
  readonly next?: Signpost;
}

export interface Way {
  /** Takes the route's segments after its own. Null if there is nothing there. */
  stopAt(segments: readonly string[]): Stop | null;
}

/** A way to play that a game adds to free play and the daily puzzle. It has a tab, and loads lazily. */
export interface WayEntry extends Signpost {
  /** One line that offers it on a first visit. */
  readonly invitation?: string;
  /** It keeps saved games under its path, which a backup must hold. */
  readonly savesGames?: boolean;
  readonly load: () => Promise<Type<Way>>;
}
