import { dailySeed } from '../../core/calendar';
import { seededRandom } from '../../core/random';
import type { Settings } from '../../preferences/preferences';
import { deal, Position } from './rules';

export const DEAL_SETTINGS = ['rows', 'columns', 'shuffleMoves'] as const;

export const dealFor = ({ rows, columns, shuffleMoves }: Settings, seed: number): Position =>
  deal({ rows, columns }, shuffleMoves, seededRandom(seed));

/** A fixed seed keeps the sample steady while a slider moves. */
export const sampleFor = (settings: Settings): Position => dealFor(settings, 1);

/** Everyone gets this puzzle on that date, in every release: never change it. */
export const dailyPuzzle = (date: string): Position =>
  deal({ rows: 5, columns: 5 }, 8, seededRandom(dailySeed(date)));
