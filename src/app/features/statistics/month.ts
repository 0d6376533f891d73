import { addDays } from '../../core/calendar';
import { range } from '../../core/grid';

/** A month is spelled "2026-12". */
export const monthOf = (date: string): string => date.slice(0, 7);

export const addMonth = (month: string, step: 1 | -1): string =>
  monthOf(addDays(`${month}-15`, step * 30));

/** Weeks from Sunday to Saturday, with null for the days of other months. */
export function weeksOf(month: string): (string | null)[][] {
  const first = `${month}-01`;
  const start = addDays(first, -new Date(first).getUTCDay());
  return range(6)
    .map((week) =>
      range(7)
        .map((day) => addDays(start, week * 7 + day))
        .map((date) => (monthOf(date) === month ? date : null)),
    )
    .filter((week) => week.some(Boolean));
}
