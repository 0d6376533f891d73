import { TestBed } from '@angular/core/testing';
import { OPTIONS } from '../../games/turn-red/options';
import { SettingsService } from '../../preferences/settings.service';
import { FakeBrowser } from '../../shell/browser.testing';
import { Page } from '../../shell/page.testing';
import { THREE_MOVES } from '../../shell/tab.testing';

describe('the options dialog', () => {
  const browser = new FakeBrowser();
  const page = new Page(browser);
  const shuffleMoves = async () => (await page.find('slider', 'Shuffle moves')).value;

  beforeEach(async () => {
    await page.open(THREE_MOVES);
    await page.play('A1', 'B5');
    await page.press('Undo');
    await page.press('Options');
  });

  it('previews on a sample that cannot be played, and Back brings everything back', async () => {
    const [squares, stored] = [page.squares, browser.storage.entries];
    await page.fill('textbox', 'Goal color', 'green');
    expect(page.squares[0]).toBe('A1, green');
    await page.fill('slider', 'Rows', 3);
    expect(page.squares).toHaveSize(30);
    await page.play('J3');
    browser.backButton.press();
    await page.letDialogGo();
    expect([page.squares, browser.storage.entries]).toEqual([squares, stored]);
    expect(page.focused).toBe('Options');
  });

  it('asks after OK with a new grid, then deals', async () => {
    await page.fill('slider', 'Rows', 2);
    await page.fill('slider', 'Columns', 3);
    expect(await shuffleMoves()).toBe('6');
    await page.answer('OK');
    await page.answer('Quit game');
    expect(page.squares).toHaveSize(6);
    expect(page.focused).toBe('Options');
  });

  it('saves the new grid for the next game after "Keep playing"', async () => {
    await page.fill('slider', 'Columns', 32);
    await page.answer('OK');
    await page.answer('Keep playing');
    expect(browser.tab.told).toBe('Options saved for the next game.');
    await page.reload();
    expect(page.squares).toHaveSize(25);
    await page.press('New game');
    await page.answer('Quit game');
    expect(page.squares.at(-1)).toMatch(/^AF10,/);
  });

  it('restores the defaults in the draft only', async () => {
    await page.press('White and black');
    await page.answer('OK');
    await page.press('Options');
    await page.press('Restore defaults');
    expect(page.squares[0]).toBe('A1, red');
    expect((await page.find('textbox', 'Goal color')).value).toBe(OPTIONS.defaults.goalColor);
    await page.answer('Cancel');
    expect(page.squares[0]).toBe('A1, white');
  });

  it('restores all but Speak aloud, which the player may need to finish', async () => {
    await page.press('Speak aloud', 'checkbox');
    await page.press('Restore defaults');
    expect((await page.find('checkbox', 'Speak aloud')).checked).toBeTrue();
    expect(browser.tab.spoken).toContain('were left as they are');
  });

  it('takes no square size from a page that hides its board', async () => {
    await page.answer('Cancel');
    await page.goTo('Levels');
    await page.press('Options');
    await page.press('Fit to window', 'checkbox');
    await page.answer('OK');
    await page.reload();
    expect([TestBed.inject(SettingsService).saved.squareSize, browser.tab.notices]).toEqual([
      96,
      '',
    ]);
  });

  it('refuses a bad color and two equal ones, and warns of close ones', async () => {
    const stored = browser.storage.entries;
    await page.fill('textbox', 'Other color', '#1a5dc8');
    for (const [text, reason] of [
      ['<b>blurple', 'Type a hex color'],
      ['#1A5DC8', 'two colors are the same'],
    ]) {
      await page.fill('textbox', 'Goal color', text);
      await page.press('OK');
      expect(await page.description('textbox', 'Goal color')).toContain(reason);
      expect((await page.find('textbox', 'Goal color')).ariaInvalid).toBe('true');
      expect(page.focused).toBe('Goal color');
    }
    expect(browser.storage.entries).toEqual(stored);
    await page.fill('textbox', 'Goal color', '#1f66d0');
    expect(page.dialogText).toContain('These colors are hard to tell apart.');
    expect(page.squares).toEqual(jasmine.arrayContaining(['A1, light blue', 'C3, dark blue']));
  });

  it('brings Shuffle moves back when the grid grows again', async () => {
    for (const [side, moves] of [
      [2, '4'],
      [10, '10'],
    ] as const) {
      for (const slider of ['Rows', 'Columns']) await page.fill('slider', slider, side);
      expect(await shuffleMoves()).toBe(moves);
    }
    await page.answer('OK');
    expect(browser.tab.told).toBe('Options saved.');
  });

  it('saves Print square names', async () => {
    await page.press('Print square names', 'checkbox');
    await page.answer('OK');
    expect(TestBed.inject(SettingsService).saved.squareNames).toBe(true);
  });

  it('turns on full announcements and NATO letters, and turns letter keys off', async () => {
    await page.press('Full', 'radio');
    await page.press('NATO', 'radio');
    await page.press('Letter key shortcuts', 'checkbox');
    await page.answer('OK');
    await page.press('Restart');
    await page.play('Alfa 1');
    await page.keys('u', 's');
    expect(browser.tab.told).toBe('Alfa 1, red. Also Alfa 2 red, Bravo 1 red. 9 blue left.');
    expect((await page.find('button', 'Undo')).ariaKeyShortcuts).toBe('Control+Z Meta+Z');
    expect(await page.description('grid', 'TurnRed board')).toContain(
      'Help is at the top of the page',
    );
  });
});
