import { addDays } from '../../core/calendar';
import { Play } from './play';

/** The dates whose daily puzzle was won in time. */
export const datesWon = (plays: readonly Play[]): ReadonlySet<string> =>
  new Set(plays.flatMap(({ daily, result }) => (daily && result !== null ? daily : [])));

/**
 * Daily puzzles won on consecutive dates. It counts calendar dates, never elapsed hours, so clock
 * changes cannot break it. It stands until a whole date is missed, and a win dated after `today`
 * (the player has since flown west) counts too.
 */
export function dailyStreak(plays: readonly Play[], today: string): number {
  const won = datesWon(plays);
  const last = [2, 1, 0, -1].map((ahead) => addDays(today, ahead)).find((date) => won.has(date));
  let streak = 0;
  while (last && won.has(addDays(last, -streak))) streak++;
  return streak;
}
