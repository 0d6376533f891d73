import { calendarDate } from '../../core/calendar';
import { merged, Play } from '../../engine/play-log/play';
import { dailyStreak } from '../../engine/play-log/streak';
import { totalsByKind } from './totals';

const play = (changes: Partial<Play>): Play => ({
  id: 'a',
  game: 'turn-red',
  way: 'free',
  rules: 'classic',
  size: '5x5',
  result: null,
  helped: false,
  perfect: false,
  daily: null,
  order: 0,
  ...changes,
});
const dailyWins = (...dates: string[]) => dates.map((daily) => play({ daily, result: 9 }));

describe('statistics', () => {
  it('count a game once, with its first win', () => {
    const news = [play({}), play({}), play({ result: 12 }), play({}), play({ result: 8 })];
    expect(news.reduce(merged)).toEqual(play({ result: 12 }));
  });

  it('mark a win as perfect when par arrives late, but not a later and better win', () => {
    const won = play({ result: 8 });
    expect(merged(won, play({ result: 8, perfect: true })).perfect).toBeTrue();
    expect(merged(won, play({ result: 6, perfect: true }))).toEqual(won);
  });

  it('total each size, and keep helped games out of the best', () => {
    const plays = [
      play({ size: '10x10' }),
      play({ result: 4, helped: true }),
      play({ result: 9, perfect: true }),
      play({ result: 12 }),
      play({}),
    ];
    expect(totalsByKind(plays, ({ size }) => size)).toEqual([
      jasmine.objectContaining({
        kind: '5x5',
        played: 4,
        won: 3,
        perfect: 1,
        best: 9,
        average: 8.3,
      }),
      jasmine.objectContaining({ kind: '10x10', played: 1, won: 0, best: null, average: null }),
    ]);
  });
});

describe('the daily streak', () => {
  it('runs across clock changes, a leap day and a new year', () => {
    expect(dailyStreak(dailyWins('2026-03-07', '2026-03-08', '2026-03-09'), '2026-03-09')).toBe(3);
    expect(dailyStreak(dailyWins('2026-10-24', '2026-10-25', '2026-10-26'), '2026-10-26')).toBe(3);
    expect(dailyStreak(dailyWins('2028-02-28', '2028-02-29', '2028-03-01'), '2028-03-01')).toBe(3);
    expect(dailyStreak(dailyWins('2026-12-31', '2027-01-01'), '2027-01-01')).toBe(2);
  });

  it('stands until a whole date is missed', () => {
    const wins = dailyWins('2026-05-01', '2026-05-03', '2026-05-04');
    expect(['2026-05-05', '2026-05-06'].map((today) => dailyStreak(wins, today))).toEqual([2, 0]);
  });

  it('survives a flight west, back into yesterday', () => {
    expect(dailyStreak(dailyWins('2026-05-03', '2026-05-04'), '2026-05-03')).toBe(2);
  });

  it('needs a win', () => {
    expect(dailyStreak([play({ daily: '2026-05-03' })], '2026-05-03')).toBe(0);
  });

  it('goes by the date on the local calendar', () => {
    expect([new Date(2026, 0, 5, 0, 1), new Date(2026, 0, 5, 23, 59)].map(calendarDate)).toEqual([
      '2026-01-05',
      '2026-01-05',
    ]);
  });
});
