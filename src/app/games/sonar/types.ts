import { Square } from '../../board/geometry';
import { Types } from '../../engine/game';
import { Options } from './options';
import { Grade, Mark, Order, Position, Puzzle } from './puzzle';
import type { Hint } from './solver/step';
import type { Verdict } from './solver/vet';
import { Survey } from './survey';

/** A puzzle, with what is known of where it came from. */
export interface Sheet extends Puzzle {
  /** It is yet to be dealt, and has only its size and its fleet. */
  readonly order?: Order;
  /** A dealt puzzle has a grade, and one from a link is vetted for its solutions. */
  readonly grade?: Grade;
  readonly solutions?: Verdict;
}

export interface Marked extends Position {
  readonly puzzle: Sheet;
}

export interface Move {
  readonly squares: readonly Square[];
  readonly mark: Mark;
}

export interface Sonar extends Types {
  readonly options: Options;
  readonly puzzle: Sheet;
  readonly state: Marked;
  readonly known: Marked & Survey;
  readonly verb: Mark | 'fill';
  readonly move: Move;
  readonly draft: never;
  /** There is no hint for a puzzle that outlasted its vetting, and turns out to have no solution. */
  readonly advice: { readonly hint: Hint | null };
}
