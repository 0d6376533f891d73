import { FakeBrowser } from '../../../shell/browser.testing';
import { Page } from '../../../shell/page.testing';
import { THREE_MOVES } from '../../../shell/tab.testing';

describe('Notes', () => {
  const browser = new FakeBrowser();
  const page = new Page(browser);
  const title = () => page.names('heading').find((name) => name.startsWith('Notes'));

  it('opens by its key with focus in it, and Escape goes back to the same square', async () => {
    await page.open(THREE_MOVES);
    page.square('C3').focus();
    await page.keys('Shift+N');
    expect(page.focused).toBe('Notes: Classic 5x5');
    await page.keys('Escape');
    expect([title(), page.focused]).toEqual([undefined, jasmine.stringMatching(/^C3, /)]);
  });

  it('follows the rules and the size in play, and not the position', async () => {
    await page.open('/turn-red/daily');
    await page.press('Notes');
    const lines = page.names('listitem');
    await page.open('/turn-red/levels/classic/20');
    expect(page.names('listitem')).toEqual(lines);
    await page.open('/turn-red/levels/wrap/1');
    expect(title()).toBe('Notes: Wrap-around 3x3');
  });

  it('is not help', async () => {
    await page.open('/turn-red/levels/classic/1');
    await page.press('Notes');
    await page.play('B2');
    expect(browser.tab.spoken).toMatch(/No hints used\. 3 stars\.$/);
  });

  it('can be typed open and shut, and leaves focus in the field', async () => {
    await page.open(THREE_MOVES);
    await page.press('Go to square');
    const heard: unknown[] = [];
    for (const line of ['notes', 'Notes.']) {
      await page.fill('textbox', page.focused, line);
      await page.press('Go');
      heard.push([browser.tab.spoken, title()]);
    }
    expect(heard).toEqual([
      ['Notes opened.', 'Notes: Classic 5x5'],
      ['Notes closed.', undefined],
    ]);
  });

  it('has a line in Help', async () => {
    await page.open(THREE_MOVES);
    await page.press('Help');
    expect(page.dialogText).toMatch(/Notes The method .+? not help\. Shift\+N /);
  });
});
