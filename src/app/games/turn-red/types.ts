import { SquareTypes } from '../../engine/square-saves';
import { Options } from './options';
import { Position, Solution } from './rules';

/** Nothing is hidden: the puzzle, the state and what is known of it are all a position. */
export interface TurnRed extends SquareTypes {
  readonly options: Options;
  readonly puzzle: Position;
  readonly state: Position;
  readonly known: Position;
  readonly advice: Solution;
}
