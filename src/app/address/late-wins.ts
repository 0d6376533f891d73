import { isDate } from '../core/calendar';
import { Play } from '../engine/play-log/play';
import { datesWon } from '../engine/play-log/streak';

/** The earlier dates whose puzzle was won, but not for the streak. A daily puzzle's id is its date. */
export function datesWonLate(plays: readonly Play[], today: string): ReadonlySet<string> {
  const inTime = datesWon(plays);
  const dates = plays.flatMap(({ way, id, result }) =>
    way === 'daily' && result !== null ? id : [],
  );
  return new Set(dates.filter((date) => isDate(date) && date < today && !inTime.has(date)));
}
