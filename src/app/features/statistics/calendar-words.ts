import { Words } from '../../core/language';
import { list, quoted } from '../../core/words';

const dateAs = (options: Intl.DateTimeFormatOptions) => (date: string) =>
  new Date(date).toLocaleDateString('en-US', { ...options, timeZone: 'UTC' });
const day = dateAs({ month: 'long', day: 'numeric' });

const ORDINALS = (
  'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth ' +
  'fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth'
).split(' ');

const english = {
  day,
  week: (first: string, last: string) => `${day(first)} to ${Number(last.slice(8))}`,
  /** They follow a day's name. */
  wins: { won: 'won', late: 'won late' },
  /** Each run is one of Statistics' `day` or `dayRun`. */
  wonLate: (month: string, runs: readonly string[]) =>
    `Won late in ${dateAs({ month: 'long', year: 'numeric' })(month)}: ${list(runs)}.`,

  title: 'Past puzzles',
  lateRule: 'A day won late is outlined, and leaves the streak alone.',
  field: 'Or type a date',
  close: 'Close',
  refusals: {
    unreadable: (text: string, example: string) =>
      `${quoted(text)} is not a date. Try “${example}”, “yesterday” or “close”.`,
    empty: (_: string, example: string) => `Type a date, such as “${example}”.`,
    noSuchDay: (text: string) => `There is no such day as ${quoted(text)}.`,
    ahead: (text: string) => `${quoted(text)} has not come yet.`,
  },

  /** For the reader of typed dates. Case, accents and punctuation do not count. */
  vocabulary: {
    /** Whether "7/4" is in July. */
    isMonthFirst: true,
    today: ['today'],
    yesterday: ['yesterday'],
    previous: ['previous month', 'last month', 'previous'],
    next: ['next month', 'next'],
    /** They say nothing about which day it is. */
    fillers: ['please', 'open', 'play', 'go to', 'the', 'of', 'on', 'st', 'nd', 'rd', 'th'],
    /** From the first, as far as the language has them for dates. */
    ordinals: [
      ...ORDINALS,
      ...ORDINALS.slice(0, 9).map((unit) => `twenty ${unit}`),
      'thirtieth',
      'thirty first',
    ],
  },
};

declare module '../../core/language' {
  interface Translation {
    calendar: typeof english;
  }
}

export const CALENDAR_WORDS = new Words('calendar', english);
