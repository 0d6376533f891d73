import { FakeBrowser } from '../shell/browser.testing';
import { Page } from '../shell/page.testing';
import { MINI, THREE_MOVES } from '../shell/tab.testing';

const QUIT = 'Quit this TurnRed game?';

describe('replacing a game', () => {
  const browser = new FakeBrowser();
  const page = new Page(browser);

  it('asks nothing before the first move, or after a win', async () => {
    await page.open(MINI);
    await page.play('A1', 'A2', 'A4', 'B4');
    await page.press('Start');
    await page.press('Start');
    expect(page.dialogs).toEqual([]);
    expect(page.counters).toEqual(['Clicks: 0']);
  });

  it('asks in the middle of a Mini game', async () => {
    await page.open(MINI);
    await page.play('A1');
    await page.press('Start');
    expect(page.dialogs).toEqual(['Quit this Battleship game?']);
    await page.answer('Quit game');
    expect(browser.tab.told).toBe('New game. 4 rows by 4 columns. 4 ship squares left.');
  });

  for (const command of ['Restart', 'Undo']) {
    it(`asks after ${command}, while only Redo has the moves`, async () => {
      await page.open(THREE_MOVES);
      await page.play('A1');
      await page.press(command);
      await page.press('New game');
      expect(page.dialogs).toEqual([QUIT]);
      await page.answer('Keep playing');
      await page.press('Redo');
      expect(browser.tab.told).toBe('Redid A1, red. 9 blue left.');
    });
  }

  it('asks about another tab’s moves, and again if it moves during the question', async () => {
    await page.open(THREE_MOVES);
    const there = await (await browser.openOtherTab()).sit('/turn-red');
    await there.play('A1');
    await page.press('New game');
    await there.play('C3');
    await page.answer('Quit game');
    expect(page.dialogs).toEqual([QUIT]);
    await page.answer('Keep playing');
    expect(page.counters).toContain('Moves: 2');
  });
});
