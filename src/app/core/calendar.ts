/** The date on the player's own calendar: "2026-12-25". */
export const calendarDate = (now: Date): string =>
  [now.getFullYear(), now.getMonth() + 1, now.getDate()]
    .map((part) => String(part).padStart(2, '0'))
    .join('-');

/** Daily puzzles depend on this: never change it. */
export const dailySeed = (date: string): number => Number(date.replaceAll('-', ''));

/** Whether it is a date that exists, spelled as `calendarDate` spells it. */
export const isDate = (data: unknown): data is string =>
  typeof data === 'string' &&
  /^\d{4}-/.test(data) &&
  new Date(data).toJSON()?.slice(0, 10) === data;

export const addDays = (date: string, days: number): string =>
  new Date(Date.parse(date) + days * 86_400_000).toJSON().slice(0, 10);
