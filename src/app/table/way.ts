import { Signal, Type } from '@angular/core';
import { Format } from '../core/format';
import { Square } from '../board/geometry';
import { Phrase } from '../core/language';
import type { Slot } from '../engine/slots';
import { Command } from './command';

/** A link to another place in the same game: "levels/classic/12". */
export interface Signpost {
  readonly label: string;
  readonly path: string;
}

/** What is at one address within a way to play: a puzzle in a slot, or a screen in the board's place. */
export interface Station {
  readonly heading: string;
  /** What to do here. It takes the place of the rules, and may name the player's colors. */
  readonly text?: string;
  readonly slot?: Slot;
  readonly screen?: Type<unknown>;
  /** Offered beside the heading, and after a win. */
  readonly exit?: Signpost;
  readonly next?: Signpost;
  /** These take the place of the game's `aside`, and of the win card. */
  readonly aside?: Type<unknown>;
  readonly card?: Type<unknown>;
  /** Makes its everyday commands from the usual ones. */
  readonly commands?: (usual: readonly Command[], cursor: () => Square) => readonly Command[];
  /** Takes the squares that are played, if they are not simply moves. */
  readonly activate?: (square: Square) => void;
}

export interface Way {
  /** Takes the route's segments after its own. Null if there is nothing there. */
  stationAt(segments: readonly string[]): Signal<Station> | null;
}

/** A way to play that a game adds to free play and the daily puzzle. It has a tab, and loads lazily. */
export interface WayEntry {
  readonly path: string;
  readonly label: Phrase;
  /** One line that offers it on a first visit. */
  readonly invitation?: Phrase;
  /** How it keeps its saved games, which a backup must hold. */
  readonly loadFormat?: () => Promise<Format<unknown>>;
  readonly load: () => Promise<Type<Way>>;
}
