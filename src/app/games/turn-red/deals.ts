import { dailySeed } from '../../core/calendar';
import { seededRandom } from '../../core/random';
import { Options } from './options';
import { deal, Position } from './rules';

export const dealFor = ({ rules, rows, columns, shuffleMoves }: Options, seed: number): Position =>
  deal({ rows, columns }, shuffleMoves, seededRandom(seed), rules);

/** Everyone gets this puzzle on that date, in every release: never change it. */
export const dailyPuzzle = (date: string): Position =>
  deal({ rows: 5, columns: 5 }, 8, seededRandom(dailySeed(date)));
