import { SettingsService } from '../../preferences/settings.service';
import { FakeBrowser } from '../../shell/browser.testing';
import { Page } from '../../shell/page.testing';
import { THREE_MOVES } from '../../shell/tab.testing';

describe('saving options', () => {
  const browser = new FakeBrowser();
  const page = new Page(browser);

  beforeEach(async () => {
    await page.open(THREE_MOVES);
    await page.press('Options');
  });

  it('says that they were not saved when storage is full, and applies them', async () => {
    browser.storage.trouble = 'full';
    await page.press('White and black');
    await page.answer('OK');
    expect(browser.tab.told).toBe(
      'Options could not be saved. They apply until you leave this page.',
    );
    expect(page.squares[0]).toBe('A1, black');
  });

  it('shows another tab’s change, and saves both that and the player’s', async () => {
    await page.press('NATO', 'radio');
    const other = await browser.openOtherTab();
    other.injector.get(SettingsService).save({ goalColor: '#00aa00' });
    browser.storage.tellTabs();
    await browser.settle();
    expect((await page.find('textbox', 'Goal color')).value).toBe('#00aa00');
    await page.answer('OK');
    expect(browser.tab.told).toBe('Options saved.');
    await page.reload();
    expect(page.squares).toContain('Echo 1, green');
  });

  it('offers the options’ own grid beside a link’s, until the options change', async () => {
    await page.answer('OK');
    await page.play('A1');
    expect(page.names('button')).toContain('New 10x10 game');
    await page.press('Options');
    await page.fill('slider', 'Columns', 7);
    await page.answer('OK');
    await page.answer('Keep playing');
    expect(page.names('button')).not.toContain('New 10x10 game');
  });

  it('deals the other game again, and leaves this one alone', async () => {
    const squares = page.squares;
    await page.press('Classic', 'radio');
    await page.answer('OK');
    expect(browser.tab.told).toBe('Options saved. A new Battleship game is ready.');
    expect(page.squares).toEqual(squares);
    await page.goTo('Battleship');
    expect(page.squares).toHaveSize(100);
  });
});
