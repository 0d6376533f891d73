import { range } from '../../board/geometry';
import { addDays } from '../../core/calendar';
import { ENGLISH, Language } from '../../core/language';
import { LANGUAGES } from '../../languages/languages';
import { CALENDAR_WORDS } from './calendar-words';
import { readDate } from './read-date';

const TODAY = '2026-10-05';
const read = (line: string, language = ENGLISH) =>
  Object.values(readDate(line, TODAY, '2026-03', language)).join();

const DICTATED: Partial<Record<string, string[]>> = {
  en: [
    'July 4',
    'july 4th.',
    'the fourth of July',
    '4 jul',
    'Saturday, July 4, 2026',
    '7/4',
    '7/4/26',
    'july four',
  ],
  es: ['4 de julio', 'el cuatro de julio de 2026', '4/7', 'Sábado 4 de julio'],
  fr: ['4 juillet', 'le quatre juillet 2026', '4/7', '4 juil.'],
  de: ['4. Juli', 'vierter Juli', '4.7.2026', 'Samstag, den 4. Juli'],
};

describe('a typed date', () => {
  for (const { code, name, load } of LANGUAGES) {
    it(`is read in ${name} as people say it, and as each day is named`, async () => {
      const language: Language = { code, translation: (await load?.())?.default };
      for (const line of [...(DICTATED[code] ?? []), '2026-07-04'])
        expect(read(line, language)).withContext(line).toBe('2026-07-04');
      const dates = range(53).map((week) => addDays(TODAY, -4 - 6 * week));
      const { day } = CALENDAR_WORDS.in(language);
      expect(dates.map((date) => read(day(date), language))).toEqual(dates);
    });
  }

  it('is the latest such day with no year, and in the month shown with no month', () => {
    expect(
      ['December 25', 'feb 29', 'twenty-first', 'yesterday', 'today'].map((line) => read(line)),
    ).toEqual(['2025-12-25', '2024-02-29', '2026-03-21', '2026-10-04', TODAY]);
  });

  it('turns the calendar to a month that is named alone', () => {
    expect(['May', 'November 2024', 'previous month'].map((line) => read(line))).toEqual([
      '2026-05',
      '2024-11',
      '-1',
    ]);
  });

  it('is refused with its cause', () => {
    const lines = [
      ' ',
      'June 31',
      '13/40',
      '2026-10-06',
      'July 4 or 5',
      'May June',
      '1 2 3 4',
      '4 '.repeat(50),
    ];
    expect(lines.map((line) => read(line)).join(' ')).toBe(
      'empty noSuchDay noSuchDay ahead unreadable unreadable unreadable unreadable',
    );
  });
});
