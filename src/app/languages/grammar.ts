/** What `Intl` knows of a language, for its words to build on. */
export function grammarOf(code: string) {
  const plurals = new Intl.PluralRules(code);
  const lists = new Intl.ListFormat(code);
  const number = (value: number) => value.toLocaleString(code);
  /** A language with more forms than two would take them here. */
  const plural = (amount: number, one: string, other: string) =>
    plurals.select(amount) === 'one' ? one : other;
  const dateAs = (options: Intl.DateTimeFormatOptions) => (date: string) =>
    new Date(date).toLocaleDateString(code, { ...options, timeZone: 'UTC' });

  return {
    number,
    plural,
    /** "3 moves" */
    count: (amount: number, one: string, other: string) =>
      `${number(amount)} ${plural(amount, one, other)}`,
    percent: (amount: number) => (amount / 100).toLocaleString(code, { style: 'percent' }),
    /** "A1, B2 and C3" */
    list: (items: readonly string[]) => lists.format(items),
    /** "Friday, December 25", "December 25" and "December 2026" */
    date: dateAs({ weekday: 'long', month: 'long', day: 'numeric' }),
    shortDate: dateAs({ month: 'long', day: 'numeric' }),
    month: dateAs({ month: 'long', year: 'numeric' }),
  };
}
