// Players hold links to these dates, and streaks on them. Add cases, but never change one.
import { range } from '../../board/geometry';
import { addDays } from '../../core/calendar';
import { dailyOrder } from './daily';
import { toLink } from './link';
import { deal } from './solver/deal';

const daily = (date: string) => toLink(deal(dailyOrder(date)));

describe('the daily Sonar puzzle', () => {
  it('grows from Monday to Sunday', () => {
    const week = range(7).map((day) => dailyOrder(addDays('2027-01-04', day)));
    expect(week.map(({ grade, side }) => `${grade} ${side}`).join(', ')).toBe(
      'easy 6, medium 6, easy 8, medium 8, medium 10, hard 8, hard 10',
    );
  });

  for (const [date, link] of [
    ['2027-01-04', 'ships=3-2-2-1-1-1&rows=2-1-1-2-0-4&columns=0-2-1-3-1-3&given=D2t-C6r'],
    ['2027-01-05', 'ships=3-2-2-1-1-1&rows=1-3-0-2-1-3&columns=2-1-1-4-0-2&given=A2s-B6r'],
    [
      '2027-01-06',
      'ships=4-3-3-2-2-2-1-1-1&rows=2-1-5-1-2-3-1-4&columns=3-1-2-2-6-0-2-3&given=H3s-D6m-A8b-G8w',
    ],
    [
      '2027-01-07',
      'ships=4-3-3-2-2-2-1-1-1&rows=4-0-4-3-2-1-4-1&columns=3-2-1-5-2-2-1-3&given=G3m-E7m',
    ],
    [
      '2027-01-08',
      'ships=4-3-3-2-2-2-1-1-1-1&rows=0-2-2-3-1-3-2-1-4-2&columns=1-4-1-1-4-1-2-4-0-2&given=B3t-J6b-C9l-H10s',
    ],
    [
      '2027-01-09',
      'ships=4-3-3-2-2-2-1-1-1&rows=2-2-3-0-3-4-2-3&columns=2-1-4-3-0-4-1-4&given=A1s-A5s-H8b',
    ],
    [
      '2027-01-10',
      'ships=4-3-3-2-2-2-1-1-1-1&rows=4-1-2-2-4-0-2-1-3-1&columns=0-2-2-1-4-2-0-2-4-3&given=E4t-F7s-J7s-I9m',
    ],
  ])
    it(`is frozen for ${date}`, () =>
      expect(new URLSearchParams(daily(date)).toString()).toBe(link));

  it('is frozen for the next eight weeks, which a subtler change would not get past', () => {
    const links = range(56).map((day) => JSON.stringify(daily(addDays('2027-01-11', day))));
    const digest = [...links.join('')].reduce(
      (sum, sign) => (sum * 31 + sign.charCodeAt(0)) % 1_000_000_007,
      0,
    );
    expect(digest).toBe(110968353);
  });
});
