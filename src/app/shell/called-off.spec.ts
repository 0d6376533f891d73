import { FakeBrowser } from './browser.testing';
import { Page } from './page.testing';

describe('what is called off', () => {
  const browser = new FakeBrowser();
  const page = new Page(browser);

  beforeEach(async () => {
    await page.open('/turn-red');
    page.square('H8').focus();
  });

  for (const [browserName, composing] of [
    ['most browsers', { isComposing: true }],
    ['Safari', { keyCode: 229 }],
  ] as const) {
    it(`is only the composition, for an input method’s Escape in ${browserName}`, async () => {
      await page.keys('g');
      await page.strike('Escape', composing);
      expect(page.focused).toBe('Square or command');
      await page.strike('Escape');
      expect(page.focused).toMatch(/^H8,/);

      await page.press('Open puzzle');
      await page.fill('textbox', 'Puzzle', '#');
      await page.strike('Escape', { keyCode: 27, ...composing });
      expect(page.focused).toBe('Puzzle');
    });
  }

  for (const [opener, open] of [
    ['its button', () => page.press('Options')],
    ['the board', async () => (await page.find('button', 'Options')).click()],
  ] as const) {
    it(`leaves the cursor on H8, after a smaller preview opened from ${opener}`, async () => {
      await open();
      await browser.settle();
      await page.fill('slider', 'Rows', 4);
      await page.fill('slider', 'Columns', 4);
      expect(page.squares).toHaveSize(16);
      await page.answer('Cancel');
      expect(page.square('H8').tabIndex).toBe(0);
    });
  }
});
