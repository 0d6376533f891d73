import { count } from '../../core/words';

export const CLEAR_QUESTION = {
  title: 'Clear all statistics?',
  text: 'The results and daily streaks of every game will be erased for good, and Hard will forget your fleets. Level stars stay.',
  no: 'Keep statistics',
  yes: 'Clear',
};

export const CLEARED = 'Statistics cleared.';
export const NOT_CLEARED = 'Statistics could not be cleared: the browser’s database is blocked.';

export const kindOf = (variant: string, way: string) =>
  way === 'free' ? variant : `${variant}, ${way}`;

export const streakOf = (days: number) => `Daily streak: ${count(days, 'day')}`;

export const WEEKDAY_LETTERS = [...'SMTWTFS'];

export const monthInWords = (month: string) =>
  new Date(month).toLocaleDateString('en-US', { month: 'long', year: 'numeric', timeZone: 'UTC' });

/** `days` are in order. Those that follow one another are told as a run: "3 to 7". */
export function monthSummary(month: string, days: readonly number[]): string {
  if (days.length === 0) return `No daily puzzle won in ${monthInWords(month)}.`;
  const firsts = days.filter((day) => !days.includes(day - 1));
  const lasts = days.filter((day) => !days.includes(day + 1));
  const runs = firsts.map((first, run) =>
    first === lasts[run] ? `${first}` : `${first} to ${lasts[run]}`,
  );
  return `Days won in ${monthInWords(month)}: ${new Intl.ListFormat('en-US').format(runs)}.`;
}

export const chartCaption = (unit: string, anyHelped: boolean) =>
  `${unit} in recent wins${anyHelped ? ' (* with help)' : ''}`;
