import { range } from '../../board/geometry';
import { addDays, isDate } from '../../core/calendar';
import { Language } from '../../core/language';
import { isOneOf, Phrases, takePhrase, wordsOf } from '../../typed/phrases';
import { TYPED_WORDS } from '../../typed/words';
import { CALENDAR_WORDS } from './calendar-words';
import { monthOf } from './month';

export type DateLine =
  | { readonly date: string }
  | { readonly month: string }
  | { readonly turn: 1 | -1 }
  | { readonly close: true }
  | { readonly fault: 'unreadable' | 'empty' | 'noSuchDay' | 'ahead' };

const LONGEST_LINE = 80;
/** February 29 can be this many years back. */
const YEARS_BACK = 8;

/** A number, a month by its name, or a word that says nothing. */
interface Part {
  readonly number?: number;
  readonly month?: number;
}

const two = (value: number) => String(value).padStart(2, '0');

function partsOf(words: readonly string[], language: Language): Part[] | null {
  const { fillers, ordinals } = CALENDAR_WORDS.in(language).vocabulary;
  const named = (date: string, options: Intl.DateTimeFormatOptions) =>
    new Date(date).toLocaleDateString(language.code, { ...options, timeZone: 'UTC' });
  const months = range(12).map((at) => wordsOf(named(`2001-${two(at + 1)}`, { month: 'long' }))[0]);
  const weekdays = range(7).map((at) => named(`2001-01-${two(at + 1)}`, { weekday: 'long' }));
  const known: (readonly [Part, Phrases])[] = [
    [{}, [...fillers, ...weekdays, '/']],
    ...ordinals.map((name, at) => [{ number: at + 1 }, [name]] as const),
    ...TYPED_WORDS.in(language).vocabulary.numbers.map(
      (names, number) => [{ number }, names] as const,
    ),
  ];
  const parts: Part[] = [];
  while (words.length > 0) {
    const [word, ...rest] = words;
    const phrase = takePhrase(known, words);
    const begun = months.filter((name) => word.length > 2 && name.startsWith(word));
    if (phrase) parts.push(phrase.meaning);
    else if (/^\d{1,4}$/.test(word)) parts.push({ number: Number(word) });
    else if (begun.length === 1) parts.push({ month: months.indexOf(begun[0]) + 1 });
    else return null;
    words = phrase?.rest ?? rest;
  }
  return parts;
}

/** The year, the month and the day, as far as they are given. Null if there is more than those. */
function fieldsOf(parts: readonly Part[], isMonthFirst: boolean): (number | undefined)[] | null {
  const numbers = parts.flatMap(({ number }) => number ?? []);
  const months = parts.flatMap(({ month }) => month ?? []);
  if (months.length > 1 || numbers.length + months.length > 3) return null;
  if (numbers[0] > 999) return [numbers[0], ...months, ...numbers.slice(1)];
  const [first, second, third] = numbers;
  if (months.length > 0) return [second, months[0], first];
  if (numbers.length < 2) return [undefined, undefined, first];
  return isMonthFirst ? [third, first, second] : [third, second, first];
}

/** Reads a typed or dictated line. With no year it is the latest such day, and a day alone is in the month shown. */
export function readDate(line: string, today: string, shown: string, language: Language): DateLine {
  if (line.length > LONGEST_LINE) return { fault: 'unreadable' };
  const { vocabulary } = CALENDAR_WORDS.in(language);
  const words = wordsOf(line);
  if (words.length === 0) return { fault: 'empty' };
  if (isOneOf(TYPED_WORDS.in(language).vocabulary.close, words)) return { close: true };
  if (isOneOf(vocabulary.previous, words)) return { turn: -1 };
  if (isOneOf(vocabulary.next, words)) return { turn: 1 };
  if (isOneOf(vocabulary.today, words)) return { date: today };
  if (isOneOf(vocabulary.yesterday, words)) return { date: addDays(today, -1) };

  const parts = partsOf(words, language);
  const [year, month, day] = (parts && fieldsOf(parts, vocabulary.isMonthFirst)) ?? [];
  if (month === undefined && day === undefined) return { fault: 'unreadable' };
  const years =
    year === undefined
      ? range(YEARS_BACK + 1).map((back) => Number(today.slice(0, 4)) - back)
      : [year < 100 ? 2000 + year : year];
  const months = month === undefined ? [shown] : years.map((each) => `${each}-${two(month)}`);
  const dates = months.map((each) => `${each}-${two(day ?? 1)}`).filter(isDate);
  const date = dates.find((each) => each <= today);
  if (!date) return { fault: dates.length > 0 ? 'ahead' : 'noSuchDay' };
  return day === undefined ? { month: monthOf(date) } : { date };
}
