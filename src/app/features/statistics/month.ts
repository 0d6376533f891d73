import { addDays } from '../../core/calendar';
import { range } from '../../board/geometry';

/** A month is spelled "2026-12". */
export const monthOf = (date: string): string => date.slice(0, 7);

export const addMonth = (month: string, step: 1 | -1): string =>
  monthOf(addDays(`${month}-15`, step * 30));

export const dayOf = (date: string): number => Number(date.slice(8));

/** Six weeks that begin on `firstDay`, where 0 is Sunday, with null for the days of other months. */
export function weeksOf(month: string, firstDay: number): (string | null)[][] {
  const first = `${month}-01`;
  const start = addDays(first, -((new Date(first).getUTCDay() - firstDay + 7) % 7));
  return range(6).map((week) =>
    range(7)
      .map((day) => addDays(start, 7 * week + day))
      .map((date) => (monthOf(date) === month ? date : null)),
  );
}

const lastDayOf = (month: string) => addDays(`${addMonth(month, 1)}-01`, -1);

/** The same day of another month, or that month's last. */
const sameDayOf = (month: string, date: string) =>
  [month + date.slice(7), lastDayOf(month)].sort()[0];

export function dayAfterKey(key: string, date: string): string | undefined {
  const month = monthOf(date);
  return {
    ArrowLeft: addDays(date, -1),
    ArrowRight: addDays(date, 1),
    ArrowUp: addDays(date, -7),
    ArrowDown: addDays(date, 7),
    Home: `${month}-01`,
    End: lastDayOf(month),
    PageUp: sameDayOf(addMonth(month, -1), date),
    PageDown: sameDayOf(addMonth(month, 1), date),
  }[key];
}

/** Days in order, with those that follow one another as one run. */
export function dayRuns(days: readonly number[]): [first: number, last: number][] {
  const lasts = days.filter((day) => !days.includes(day + 1));
  return days.filter((day) => !days.includes(day - 1)).map((first, run) => [first, lasts[run]]);
}
