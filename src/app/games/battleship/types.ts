import { SquareTypes } from '../../engine/square-saves';
import { Chart } from './chart';
import { Options } from './options';
import { Hunt, Puzzle } from './rules';
import type { Advice } from './solver/coach';

export interface Battleship extends SquareTypes {
  readonly options: Options;
  readonly puzzle: Puzzle;
  readonly state: Hunt;
  readonly known: Chart;
  readonly advice: Advice;
}
