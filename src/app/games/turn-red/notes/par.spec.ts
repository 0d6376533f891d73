import { plainName, range } from '../../../board/geometry';
import { addDays } from '../../../core/calendar';
import { FakeBrowser } from '../../../shell/browser.testing';
import { Page } from '../../../shell/page.testing';
import { dailyPuzzle } from '../deals';
import { isSolved, pressAll } from '../rules';
import { shortestSolution } from '../solver/shortest';
import { Reader } from './reader.testing';

const YEAR = range(365).map((day) => dailyPuzzle(addDays('2027-01-01', day)));

describe('a player who knows only Notes and the lessons', () => {
  const browser = new FakeBrowser();
  const page = new Page(browser);
  let reader: Reader;

  beforeEach(async () => {
    await page.open('/turn-red/daily');
    await page.press('Notes');
    reader = new Reader(page.names('listitem'));
  });

  it('takes 9.5 moves a daily in one pass, which is par on 60% of a year', () => {
    const lengths = YEAR.map((puzzle) => reader.onePass(puzzle).length);
    const atPar = YEAR.filter((puzzle, day) => shortestSolution(puzzle)?.length === lengths[day]);
    expect(lengths.reduce((sum, length) => sum + length) / 365).toBeCloseTo(9.5, 1);
    expect(atPar.length / 365).toBe(0.6);
  });

  it('makes par on every daily of that year, with the quiet patterns', () => {
    const missed = YEAR.filter((puzzle) => {
      const presses = reader.shorten(puzzle, reader.onePass(puzzle));
      const isWon = isSolved(pressAll(puzzle, presses));
      return !isWon || presses.length !== shortestSolution(puzzle)?.length;
    });
    expect(missed).toEqual([]);
  });

  it('has a perfect first win, after two passes that Restart took back', async () => {
    const day = YEAR.findIndex(
      (puzzle) =>
        reader.cure(puzzle).length > 0 &&
        reader.onePass(puzzle).length !== shortestSolution(puzzle)?.length,
    );
    const puzzle = YEAR[day];
    const play = (presses: readonly number[]) =>
      page.play(...presses.map((square) => plainName(puzzle.size, square)));
    await page.open(`/turn-red/daily?date=${addDays('2027-01-01', day)}`);
    for (const pass of [reader.clear(puzzle).presses, reader.onePass(puzzle).slice(0, -1)]) {
      await play(pass);
      await page.press('My presses');
      await page.press('Restart');
    }
    await play(reader.shorten(puzzle, reader.onePass(puzzle)));
    expect(browser.tab.spoken).toContain('That is par! No hints used.');
    expect(await browser.tab.log.all()).toEqual([jasmine.objectContaining({ perfect: true })]);
  });
});
