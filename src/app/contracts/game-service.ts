import { Signal, Type } from '@angular/core';
import { Observable } from 'rxjs';
import { Extent } from '../board/extent';
import { Square } from '../board/geometry';
import { CommandSet, Hands } from '../commands/command';
import type { Puzzles } from '../engine/dealer';
import { GameBoard } from '../engine/game-board';
import { Report } from '../engine/report';
import { Reviewable } from './review';

/** What the rest of the app talks to. Nothing in it depends on a game's own types. */
export interface GameService {
  /** The first board is the one that is played. */
  readonly board$: Observable<readonly GameBoard[]>;
  readonly report: Signal<Report>;
  /** For a game that can be stepped through once it is over. */
  readonly reviewable?: Reviewable;
  /** For a service that only shows a game: its boards are view-only, and this takes the aside's place. */
  readonly viewer?: Type<unknown>;
  /** A drag has an extent, and so has a press on a clue. */
  play(square: Square, extent?: Extent): void;
  /** What the player can do now. It is asked again when a signal that it read changes. */
  commands(hands: Hands): CommandSet;
  /** The game has gone off screen. */
  leave(): void;
}

export interface PuzzleService extends GameService {
  readonly puzzles: Puzzles;
}

/** What it takes to put a game on the table. */
export interface GameParts {
  readonly service: Type<GameService>;
  /** A component to draw beside the board. Its one input, `known`, is what the player knows. */
  readonly aside?: Type<unknown>;
}
