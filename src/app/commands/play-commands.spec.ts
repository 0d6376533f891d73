import { FakeBrowser } from '../shell/browser.testing';
import { Page } from '../shell/page.testing';
import { CLASSIC, MINI, THREE_MOVES } from '../shell/tab.testing';

describe('a game’s commands', () => {
  const browser = new FakeBrowser();
  const page = new Page(browser);

  it('restart, and Redo brings the moves back', async () => {
    await page.open(THREE_MOVES);
    const start = page.squares;
    await page.play('A1', 'B5');
    await page.press('Restart');
    expect(page.counters).toContain('Moves: 0');
    expect(page.squares).toEqual(start);
    await page.press('Redo');
    await page.press('Redo');
    expect(browser.tab.told).toBe('Redid B5, blue. 13 blue left.');
  });

  it('show and hide the solution', async () => {
    await page.open(THREE_MOVES);
    await page.press('Show solution');
    expect(page.places(/press/)).toBe('A1 C3 E4');
    await page.press('Show solution');
    expect(page.places(/press/)).toBe('');
  });

  it('give TurnRed hints that win in the stated moves, also after a wrong one', async () => {
    await page.open(THREE_MOVES);
    expect(page.counters).toContain('Par: 3');
    await page.play('E1');
    for (const [place, toGo] of [
      ['A1', '4 moves'],
      ['E1', '3 moves'],
      ['C3', '2 moves'],
      ['E4', '1 move'],
    ]) {
      await page.keys('h');
      expect(browser.tab.told).toBe(`Hint: press ${place}. ${toGo} to go.`);
      expect(page.places(/hint/)).toBe(place);
      expect(page.focused).toMatch(`^${place},`);
      await page.keys('Enter');
    }
    expect(browser.tab.told).toBe('E4, red. You won in 5 moves. That is 2 over par. 4 hints used.');
    expect(page.text).toContain('You won in 5 moves That is 2 over par. 4 hints used.');
  });

  for (const [fleet, link] of Object.entries({ Mini: MINI, Classic: CLASSIC })) {
    it(`give ${fleet} hints that take as many clicks as the win message says`, async () => {
      await page.open(link);
      page.square('A1').focus();
      let clicks = 0;
      while (clicks < 100 && !page.text.includes('You won')) {
        await page.keys('h');
        expect(browser.tab.told).toMatch(/^Hint: try \w+\. (About )?\d+% chance of a hit\.$/);
        expect(page.focused).toContain('covered, hint');
        await page.keys('Enter');
        expect(page.counters).toEqual([`Clicks: ${++clicks}`]);
      }
      expect(browser.tab.told).toContain(`The hints would have needed ${clicks}.`);
    });
  }
});
