import { dailySeed } from '../../core/calendar';
import { Grade, Order, Side } from './puzzle';

/** From Sunday, as `getUTCDay` counts. Daily puzzles depend on this: never change it. */
const WEEK: readonly (readonly [Side, Grade])[] = [
  [10, 'hard'],
  [6, 'easy'],
  [6, 'medium'],
  [8, 'easy'],
  [8, 'medium'],
  [10, 'medium'],
  [8, 'hard'],
];

export function dailyOrder(date: string): Order {
  const [side, grade] = WEEK[new Date(date).getUTCDay()];
  return { side, grade, seed: dailySeed(date) };
}
