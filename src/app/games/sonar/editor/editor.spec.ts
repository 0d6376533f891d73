import { TestBed } from '@angular/core/testing';
import { SettingsService } from '../../../preferences/settings.service';
import { FakeBrowser } from '../../../shell/browser.testing';
import { Page } from '../../../shell/page.testing';
import { NO_WAY, SIX, TWO_WAYS } from '../links.testing';

describe('Open puzzle in Sonar', () => {
  const browser = new FakeBrowser();
  const page = new Page(browser);
  const paste = (text: string) => page.fill('textbox', 'Puzzle', text);
  const choose = async (choices: Record<string, number | string>) => {
    for (const [name, option] of Object.entries(choices)) await page.choose(name, `${option}`);
  };

  beforeEach(async () => {
    await page.open(TWO_WAYS);
    await page.press('Open puzzle');
  });

  it('copies a size, a fleet, clues and givens', async () => {
    await choose({ Rows: 4, Columns: 5, 'Length 1': 1, 'Length 2': 1, 'Length 3': 0, 'Row 1': 2 });
    expect(page.dialogText).toContain('3 in the fleet, 2 in the row clues, 0 in the column clues');
    await choose({ 'Row 4': 1, 'Column A': 1, 'Column B': 1, 'Column E': 1 });
    await page.play('C3', 'D3', 'D3');
    await page.choose('Given to place on the board', 'Ship, left end');
    await page.play('A1');
    expect(browser.tab.spoken).toBe(
      'A1, ship, given, left end. Open checks that it can be solved.',
    );
    await page.answer('Open');
    expect([page.dialogs, page.squares.length, page.places(/given/)]).toEqual([[], 20, 'A1 C3']);
    await page.play('B1', 'B1', 'E4', 'E4');
    expect(page.text).toContain('You found the fleet');
  });

  it('keeps what was copied through a stray key in the text', async () => {
    await choose({ Rows: 10, Columns: 10, 'Row 2': 3 });
    const copied = page.dialogText;
    for (const text of ['\n', '\n7', '']) await paste(text);
    expect([page.dialogText, page.squares.length]).toEqual([copied, 100]);
  });

  it('keeps it even if a list is changed before the stray key is seen', async () => {
    await choose({ Rows: 10, Columns: 10, 'Row 2': 3 });
    const copied = page.dialogText;
    await paste('7');
    await choose({ Rows: 8 });
    await paste('');
    expect([page.dialogText, page.squares.length]).toEqual([copied, 100]);
  });

  it('takes a typed number for that number, whatever the list held', async () => {
    await choose({ Rows: 12, Columns: 12, 'Row 1': 2 });
    for (const [name, number] of [
      ['Row 1', '1'],
      ['Row 2', '12'],
      ['Rows', '10'],
      ['Row 2', '0'],
    ]) {
      const list = await page.find('combobox', name);
      list.focus();
      await page.keys(...number);
      expect(list.value).toBe(number);
    }
    expect(page.dialogText).toContain('1 in the row clues');
  });

  it('can be filled in with a switch', async () => {
    TestBed.inject(SettingsService).save({ scanning: 'two' });
    await browser.settle();
    const stops = [
      'Row clues',
      'Row 1',
      'Next',
      'Next',
      'Back',
      'Back',
      'Given to',
      'Next',
      'Back',
      'Row 2',
      'B2',
    ];
    for (const name of stops) {
      for (let steps = 0; steps < 30 && !page.focused.startsWith(name); steps++)
        await page.keys(' ');
      expect(page.focused).toMatch(name);
      await page.keys('Enter');
      await browser.wait(500);
    }
    expect(page.dialogText).toContain('2 in the row clues');
    expect(page.places(/given, one square long/)).toBe('B2');
  });

  it('offers the usual fleet of a size, and brings back what a smaller size hid', async () => {
    await paste(`#${SIX}`);
    await choose({ Rows: 10, Columns: 10 });
    expect(page.dialogText).toContain('20 in the fleet');
    await choose({ Rows: 4, Columns: 6 });
    await choose({ Rows: 6 });
    expect([page.places(/given/), page.dialogText]).toEqual([
      'C3 C5 E5',
      jasmine.stringMatching('Open checks'),
    ]);
  });

  it('refuses a puzzle with no solution, and keeps it to be corrected', async () => {
    await paste(`https://example.org/#${NO_WAY}`);
    await page.answer('Open');
    expect(await page.description('textbox', 'Puzzle')).toBe(
      '4 rows by 4 columns. This puzzle has no solution.',
    );
    await choose({ 'Row 2': 0, 'Row 4': 1 });
    await page.answer('Open');
    expect([page.dialogs, browser.tab.told]).toEqual([[], jasmine.stringMatching('more than one')]);
  });

  it('names the cause where it is plain', async () => {
    await page.choose('Row 1', '3');
    await page.answer('Open');
    expect(page.dialogText).toContain(
      'no solution. The row clues add up to 3, and the fleet to 10.',
    );
  });

  it('reads a link that mail has wrapped, or that has lost its first half', async () => {
    const [, query] = SIX.split('?');
    for (const text of [
      `Try #${SIX.replace('C5b-', 'C5b-\r\n')} today`,
      `> #${SIX.replace('-E5s', '\n> -E5s')}`,
      `#${SIX.replace('&given', '\n&given')}`,
      `#${SIX.replace('columns', 'col\numns')}`,
      query,
      query.replaceAll('&', '\n').replaceAll('-', ', ').toUpperCase(),
    ]) {
      await paste('');
      await paste(text);
      expect(page.places(/given/)).withContext(text).toBe('C3 C5 E5');
    }
  });
});
