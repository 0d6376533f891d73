import { FakeBrowser } from '../../shell/browser.testing';
import { Page } from '../../shell/page.testing';

const THREE_COLORS = '/turn-red?rules=three&size=3x3&squares=220201011';

describe('a rule set in the page', () => {
  const browser = new FakeBrowser();
  const page = new Page(browser);

  it('is named as it opens, and has its own colors, undo and solution', async () => {
    await page.open(THREE_COLORS);
    expect(browser.tab.told).toBe(
      'Puzzle opened. Three colors. 3 rows by 3 columns. 6 unfinished left.',
    );
    expect(page.counters).toContain('Par: 3');
    const start = page.squares;
    await page.play('B2');
    expect(browser.tab.told).toBe('B2, yellow. 5 unfinished left.');
    await page.reload();
    await page.press('Undo');
    expect(page.squares).toEqual(start);

    await page.press('Show solution');
    expect(browser.tab.told).toBe(
      'Solution shown: 2 squares to press, 1 of them twice, in any order.',
    );
    expect(page.squares[0]).toBe('A1, yellow, press twice');
    await page.play('A1');
    expect(page.squares[0]).toBe('A1, blue, press');
    await page.play('C3', 'A1');
    expect(browser.tab.told).toContain('You won in 3 moves. That is par!');
    await page.press('Statistics');
    expect(page.dialogText).toContain('Three colors 3x3');
  });

  it('is chosen in Options, where only Classic keeps a large grid', async () => {
    await page.open('/turn-red');
    await page.press('Options');
    await page.fill('slider', 'Rows', 20);
    await page.press('Diagonal', 'radio');
    expect(page.squares).toHaveSize(120);
    await page.press('Classic rules', 'radio');
    expect(page.squares).toHaveSize(200);
    await page.press('Wrap-around', 'radio');
    await page.answer('OK');
    expect(browser.tab.told).toMatch(/^New game\. Wrap-around\. 12 rows by 10 columns\./);
    expect(page.text).toContain('opposite edges touch');
  });

  it('has a third color that must differ from the other two', async () => {
    await page.open(THREE_COLORS);
    await page.press('Options');
    await page.fill('textbox', 'Third color', (await page.find('textbox', 'Other color')).value);
    await page.press('OK');
    expect(await page.description('textbox', 'Third color')).toContain('colors are the same');
    await page.fill('textbox', 'Third color', 'green');
    expect(page.squares[0]).toBe('A1, green');
    await page.press('Three colors', 'radio');
    await page.fill('textbox', 'Third color', '#0f2f88');
    expect(page.dialogText).toContain('The third color is hard to tell');
  });
});
