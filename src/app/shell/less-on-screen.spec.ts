import { FakeBrowser } from './browser.testing';
import { Page } from './page.testing';

describe('the screen', () => {
  const browser = new FakeBrowser();
  const page = new Page(browser);
  const timesOnPage = (text: string) => page.text.split(text).length - 1;

  it('shows a move and a hint whole', async () => {
    await page.open('/turn-red?size=5x5&board=c51e708');
    await page.play('A1');
    expect(browser.tab.shown).toMatch(/^A1, red\. \d+ blue left\.$/);
    await page.press('Hint');
    expect(browser.tab.shown).toBe('Hint: press C3. 2 moves to go.');
  });

  it('shows a result once, with its card or without, and the ear gets all of it', async () => {
    await page.open('/turn-red?size=5x5&board=c51e708');
    await page.play('A1', 'C3', 'E4');
    expect(browser.tab.spoken).toBe('E4, red. You won in 3 moves. That is par! No hints used.');
    expect(timesOnPage('You won in 3 moves')).toBe(1);
    await page.play('A1');
    expect(timesOnPage('You won in 3 moves')).toBe(1);
    await page.press('Close result');
    expect(timesOnPage('You won in 3 moves')).toBe(1);
  });

  it('shows only a lesson’s remark on a move', async () => {
    await page.open('/turn-red/learn/2');
    await page.play('A1');
    expect(browser.tab.spoken).toMatch(/^A1, red\. .* Now D3\.$/);
    expect(browser.tab.shown).toBe('Now D3.');
  });

  it('does not list a fleet that it draws', async () => {
    await page.open('/battleship/versus');
    await page.press('Random fleet');
    expect(browser.tab.spoken).toMatch(/Carrier, .* Destroyer, /);
    expect(browser.tab.shown).toBe('Fleet placed at random.');
  });

  for (const address of ['learn/1', 'levels/classic/1']) {
    it(`keeps New game under More at ${address}`, async () => {
      await page.open(`/turn-red/${address}`);
      expect(page.names('button')).not.toContain('New game');
      await page.press('More');
      expect(page.names('button')).toContain('New game');
    });
  }
});
