import { FakeBrowser } from './browser.testing';
import { Page } from './page.testing';
import { MINI, THREE_MOVES } from './tab.testing';

describe('getting around by ear', () => {
  const browser = new FakeBrowser();
  const page = new Page(browser);

  it('opens Options and Statistics with a key on the board, and comes back', async () => {
    await page.open(THREE_MOVES);
    page.square('B2').focus();
    for (const name of ['Options', 'Statistics']) {
      await page.keys(`Shift+${name[0]}`);
      expect(page.dialogs).toEqual([name]);
      await page.keys('Escape');
      await page.letDialogGo();
      expect(page.focused).toBe('B2, red');
    }
  });

  it('says the game, its state and the way to the board on a change of games', async () => {
    await page.open('/turn-red');
    expect(browser.tab.messages).toEqual([]);
    await page.goTo('Battleship');
    expect(browser.tab.spoken).toMatch(
      /^Battleship\. 4 rows by 4 columns\. 0 clicks\..* Tab to the board to play\.$/,
    );
  });

  it('does not talk over a link to the other game', async () => {
    await page.open('/turn-red');
    await page.open(MINI);
    expect(browser.tab.told).toMatch(/^Puzzle opened/);
  });
});
