import { FakeBrowser } from '../shell/browser.testing';
import { Page } from '../shell/page.testing';
import { THREE_MOVES } from '../shell/tab.testing';

describe('New game, away from free play', () => {
  const browser = new FakeBrowser();
  const page = new Page(browser);

  for (const address of [
    '/turn-red/levels/classic/9',
    '/turn-red/learn/3',
    '/turn-red/daily',
    '/battleship/daily',
    '/sonar/learn/2',
  ]) {
    it(`asks before N leaves ${address}, and stays there for no`, async () => {
      await page.open(address);
      await page.play('A1');
      const squares = page.squares;
      await page.keys('n');
      expect([page.address, page.dialogs]).toEqual([address, ['Leave for a new free game?']]);
      await page.answer('Keep playing');
      expect([page.address, page.squares]).toEqual([address, squares]);
      expect(page.focused).toMatch(/^A1, /);
    });
  }

  describe('with a free game under way', () => {
    beforeEach(async () => {
      await page.open(THREE_MOVES);
      await page.play('A1');
      await page.open('/turn-red/levels/classic/9');
      await page.play('A1');
    });

    it('asks once for N, and says what would be lost', async () => {
      await page.keys('n');
      expect(page.dialogText).toContain('Your moves in TurnRed free play will be lost.');
      await page.answer('New game');
      expect([page.address, page.counters[0], page.dialogs]).toEqual(['/turn-red', 'Moves: 0', []]);
      await page.open('/turn-red/levels/classic/9');
      expect(page.counters[0]).toBe('Moves: 1');
    });

    it('stays in the level if the button’s question is answered no', async () => {
      await page.press('New game');
      await page.answer('Keep playing');
      expect(page.address).toBe('/turn-red/levels/classic/9');
    });
  });
});
