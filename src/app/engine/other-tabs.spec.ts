import { FakeBrowser } from '../shell/browser.testing';
import { Player, THREE_MOVES } from '../shell/tab.testing';

const CHANGED = 'This game changed in another tab. 5 rows by 5 columns. 1 move. 9 blue left.';

describe('a game that is open in two tabs', () => {
  const browser = new FakeBrowser();
  let here: Player;
  let there: Player;

  beforeEach(async () => {
    here = await browser.tab.sit(THREE_MOVES);
    there = await (await browser.openOtherTab()).sit('/turn-red');
  });

  it('shows the other tab’s move, and says that the game changed', async () => {
    await there.play('A1');
    browser.storage.tellTabs();
    expect(here.names).toEqual(there.names);
    expect(browser.tab.told).toContain(CHANGED);
  });

  it('says nothing of a slot that is not on screen', async () => {
    there.service.puzzles.enter('2026-12-25');
    await there.play('A1');
    browser.storage.tellTabs();
    expect(browser.tab.told).toMatch(/^Puzzle opened/);
  });

  it('keeps two daily puzzles apart', async () => {
    here.service.puzzles.enter('2026-12-25');
    there.service.puzzles.enter('2026-12-01');
    await there.play('A1', 'B1');
    await here.play('C3');
    browser.storage.tellTabs();
    expect(here.status).toContain('1 move.');
    expect(there.status).toContain('2 moves.');
    expect(browser.tab.told).toMatch(/^C3/);
  });

  it('drops a move that was meant for the board as it was', async () => {
    await there.play('A1');
    await here.play('B2');
    expect(browser.tab.told).toContain(CHANGED);
    expect(here.names).toEqual(there.names);
  });

  for (const command of ['undo', 'redo', 'restart', 'hint', 'reveal'] as const) {
    it(`does not ${command} over a move that it has not heard of`, async () => {
      await there.play('A1');
      await here.do(command);
      expect(browser.tab.told).toContain(CHANGED);
      expect(here.names).toEqual(there.names);
    });
  }

  it('does not lose the other tab’s move when it hides the solution', async () => {
    await here.do('reveal');
    browser.storage.tellTabs();
    await there.play('A1');
    await here.do('reveal');
    browser.storage.tellTabs();
    expect(there.status).toContain('1 move.');
    expect(browser.tab.told).toContain(CHANGED);
  });
});
