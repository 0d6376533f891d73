import type { Signal, Type } from '@angular/core';
import { Language } from '../core/language';
import { Counter, Scene, Types } from '../engine/game';
import { GameBoard } from '../engine/game-board';
import { Progress } from '../engine/progress';

/** What Review shows and says at one step. */
export interface Frame {
  readonly boards: readonly GameBoard[];
  readonly counters: readonly Counter[];
  readonly text: string;
  /** What the marks on the boards mean. The ear has that in each square's name. */
  readonly legend: string;
}

/** A step that has been worked out, and is not yet in any language. */
export interface Moment<T extends Types> {
  draw(settings: Scene<T>['settings'], language: Language): Frame;
}

/** A finished game, laid out in steps. Step 0 is the start, and sums the game up. */
export interface Review<T extends Types = Types> {
  readonly steps: number;
  /** The first step that led away from the goal, in a game that can tell. */
  readonly slip: number | null;
  /** A step is worked out when it is wanted, so a long game opens at once. Null if the worker fails. */
  at(step: number): Promise<Moment<T> | null>;
}

/** Holds the worker for a game's pure review. */
export interface Reviewer<T extends Types = Types> {
  /** Null if the worker fails. */
  review(finished: Progress<T>): Promise<Review<T> | null>;
}

/** The game on screen, and the code that reviews it once it is over. */
export interface Reviewable {
  readonly progress: Signal<Progress<Types>>;
  load(): Promise<{ readonly default: Type<Reviewer> }>;
}
