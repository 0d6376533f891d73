import { Words } from '../../core/language';
import { count, list } from '../../core/words';

const monthInWords = (month: string) =>
  new Date(month).toLocaleDateString('en-US', { month: 'long', year: 'numeric', timeZone: 'UTC' });

const ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };
const ordinal = (day: number) =>
  day + (ENDINGS[new Intl.PluralRules('en-US', { type: 'ordinal' }).select(day)] ?? 'th');

const english = {
  title: 'Statistics',
  results: 'Results',
  streak: (days: number) => `Daily streak: ${count(days, 'day')}`,
  dailyKind: (variant: string) => `${variant}, daily`,
  totals: {
    played: 'Played',
    won: 'Won',
    perfect: 'Perfect',
    best: 'Best',
    average: 'Average',
  },
  total: (label: string, figure: string) => `${label}: ${figure}`,
  figure: (value: number | null) => `${value ?? 'none'}`,
  battles: { caption: 'Versus', opponent: 'Opponent', wins: 'Wins', losses: 'Losses' },
  noGames: 'No games played yet.',
  footnote:
    'Best and perfect count only games won without help. Perfect is a win in par or, in Sonar, with no hint or check. With two players, wins and losses are Player 1’s.',
  close: 'Close',

  clear: 'Clear statistics',
  clearQuestion: {
    title: 'Clear all statistics?',
    text: 'The results and daily streaks of every game will be erased for good, and Hard will forget your fleets. Level stars stay.',
    no: 'Keep statistics',
    yes: 'Clear',
  },
  cleared: 'Statistics cleared.',
  notCleared: 'Statistics could not be cleared: the browser’s database is blocked.',

  /** 0 is Sunday. The letters begin with that day. */
  firstWeekday: 0,
  weekdayLetters: [...'SMTWTFS'],
  month: monthInWords,
  previousMonth: (game: string) => `Previous month, ${game}`,
  nextMonth: (game: string) => `Next month, ${game}`,
  noDaysWon: (month: string) => `No daily puzzle won in ${monthInWords(month)}.`,
  presentMonth: 'This is the present month.',
  day: (day: number) => `on the ${ordinal(day)}`,
  dayRun: (first: number, last: number) => `from the ${ordinal(first)} to the ${ordinal(last)}`,
  /** Each run is a `day` or a `dayRun`. No day may read as a count. */
  daysWon: (wins: number, month: string, runs: readonly string[]) =>
    `${count(wins, 'daily puzzle')} won in ${monthInWords(month)}, ${list(runs)}.`,

  /** A unit is "Moves" or "Clicks". */
  chartCaption: (unit: string, anyHelped: boolean) =>
    `${unit} in recent wins${anyHelped ? ' (* with help)' : ''}`,
  tableCaption: (kind: string) => `Recent wins, ${kind}, oldest first`,
  table: { win: 'Win', help: 'Help', helped: 'Used', unhelped: 'None' },
};

declare module '../../core/language' {
  interface Translation {
    statistics: typeof english;
  }
}

export const STATISTICS_WORDS = new Words('statistics', english);
