import { Square } from '../../../board/geometry';
import { Line, Mark, Shape } from '../puzzle';

export type Sure = Exclude<Mark, 'unknown'>;
export type End = Exclude<Shape, 'single' | 'middle'>;

export const opposite = (mark: Sure): Sure => (mark === 'ship' ? 'water' : 'ship');

/** Why a position has no solution. */
export type Fault =
  | { readonly code: 'over' | 'short'; readonly line: Line }
  | { readonly code: 'touch'; readonly ships: readonly [Square, Square] }
  | { readonly code: 'stranded'; readonly ship: Square }
  | { readonly code: 'surplus'; readonly length: number }
  | { readonly code: 'noRoom'; readonly length: number; readonly count: number };

export type Reason =
  | { readonly code: 'full' | 'needs'; readonly line: Line }
  | { readonly code: 'corner' | 'single' | 'through' | 'tooLong'; readonly ship: Square }
  | { readonly code: 'end'; readonly ship: Square; readonly end: End }
  | { readonly code: 'middle'; readonly ship: Square; readonly isAcross: boolean }
  | { readonly code: 'onlyIn'; readonly length: number; readonly line: Line }
  | { readonly code: 'room'; readonly length: number; readonly count: number }
  /** The other mark forces `forced` to be `as`, and that leads to the fault. */
  | {
      readonly code: 'whatIf';
      readonly forced: readonly Square[];
      readonly as: Sure;
      readonly fault: Fault;
    }
  /** The other mark fails further on: by one chain of steps, or in each branch of a search. */
  | { readonly code: 'chain' | 'search'; readonly fault: Fault }
  /** A choice leads to one solution of several. A guess is all that a search cut short can offer. */
  | { readonly code: 'noFit' | 'wrong' | 'choice' | 'guess' };

/** What one use of a rule proves of some unknown squares. */
export interface Step {
  readonly targets: readonly Square[];
  readonly mark: Sure;
  readonly reason: Reason;
}

/** The squares and the clues that something is reasoned from. */
export interface Grounds {
  readonly squares: readonly Square[];
  readonly lines: readonly Line[];
}

export interface Hint extends Grounds {
  readonly square: Square;
  /** What the square is. If the player's mark is wrong, this is the right one. */
  readonly mark: Sure;
  readonly reason: Reason;
  /** The reason counts on plain water that the player has not marked. */
  readonly assumesWater?: true;
}
