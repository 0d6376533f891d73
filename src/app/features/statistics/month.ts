import { addDays } from '../../core/calendar';
import { range } from '../../board/geometry';

/** A month is spelled "2026-12". */
export const monthOf = (date: string): string => date.slice(0, 7);

export const addMonth = (month: string, step: 1 | -1): string =>
  monthOf(addDays(`${month}-15`, step * 30));

/** Six weeks that begin on `firstDay`, where 0 is Sunday, with null for the days of other months. */
export function daysOf(month: string, firstDay: number): (string | null)[] {
  const first = `${month}-01`;
  const start = addDays(first, -((new Date(first).getUTCDay() - firstDay + 7) % 7));
  return range(6 * 7)
    .map((day) => addDays(start, day))
    .map((date) => (monthOf(date) === month ? date : null));
}

/** Days in order, with those that follow one another as one run. */
export function dayRuns(days: readonly number[]): [first: number, last: number][] {
  const lasts = days.filter((day) => !days.includes(day + 1));
  return days.filter((day) => !days.includes(day - 1)).map((first, run) => [first, lasts[run]]);
}
