import { FakeBrowser } from '../../shell/browser.testing';
import { Page } from '../../shell/page.testing';
import { pageStops } from '../scanning/page-stops';

describe('Past puzzles', () => {
  const browser = new FakeBrowser();
  const page = new Page(browser);
  const days = () => page.names('button').filter((name) => /^\w+ \d+(,|$)/.test(name));

  async function sinkAll() {
    while (!page.text.includes('You won')) await page.play(page.places(/covered/).split(' ')[0]);
  }
  async function type(field: string, line: string) {
    await page.fill('textbox', field, line);
    (await page.find('textbox', field)).form?.requestSubmit();
    await browser.settle();
  }

  for (const game of ['turn-red', 'battleship', 'sonar']) {
    it(`opens an earlier day of ${game}, and none that is ahead`, async () => {
      await page.open(`/${game}`);
      await page.press('Past puzzles');
      expect([days().length, days().at(-1)]).toEqual([25, 'December 25']);
      await page.answer('December 7');
      expect(page.address).toBe(`/${game}/daily?date=2026-12-07`);
      expect(browser.tab.messages.join()).toContain(
        'December 7. It does not count for the streak.',
      );
      expect(page.focused).toMatch(/^A1, /);
    });
  }

  it('marks a late win as such, leaves the streak alone, and keeps both in a backup', async () => {
    await page.open('/battleship/daily');
    await sinkAll();
    await page.press('Past puzzles');
    await page.answer('December 24');
    await sinkAll();
    expect(page.text).toContain('Won late. Streak: 1 day.');
    expect(page.names('listitem')).toContain('Thursday, December 24: won late');

    const backup = await page.export();
    browser.useCleanProfile();
    await page.open('/battleship/daily');
    await page.import(backup);
    await page.answer('Replace');
    await page.press('Past puzzles');
    expect(days().slice(-3)).toEqual(['December 23', 'December 24, won late', 'December 25, won']);
    await page.answer('Close');
    await page.press('Statistics');
    expect(page.dialogText).toContain(
      'Daily streak: 1 day 1 daily puzzle won in December 2026, on the 25th. Won late in December 2026: on the 24th.',
    );
    expect(days()).toEqual([]);
  });

  it('keeps a day won in time as that, when it is won again later', async () => {
    await page.open('/battleship/daily');
    await sinkAll();
    browser.clock.advanceDays(2);
    await page.reload();
    await page.press('Past puzzles');
    await page.answer('December 25, won');
    await sinkAll();
    await page.press('Past puzzles');
    expect(days().filter((name) => name.includes('won'))).toEqual(['December 25, won']);
  });

  it('has one tab stop, which the keys move across months and never past today', async () => {
    await page.open('/turn-red/daily?date=2026-12-03');
    await page.press('Past puzzles');
    const stops = () => [
      ...document.querySelectorAll<HTMLElement>('[aria-modal] button[tabindex="0"]'),
    ];
    expect(stops().map(({ ariaLabel }) => ariaLabel)).toEqual(['December 3']);
    stops()[0].focus();
    const reached: string[] = [];
    for (const key of [
      'ArrowUp',
      'ArrowLeft',
      'PageUp',
      'End',
      'PageDown',
      'PageDown',
      'ArrowRight',
      'Home',
    ]) {
      page.sendKey(key);
      reached.push(page.focused);
    }
    expect(reached.join(', ')).toBe(
      'November 26, November 25, October 25, October 31, November 30, December 25, December 25, December 1',
    );
  });

  it('gives a switch the weeks, and then the days', async () => {
    await page.open('/turn-red/daily');
    await page.press('Past puzzles');
    const weeks = pageStops(fail).filter(({ inside }) => inside);
    expect(weeks.map(({ anchor, inside }) => `${anchor.ariaLabel}: ${inside?.length}`)).toEqual([
      'December 1 to 5: 6',
      'December 6 to 12: 8',
      'December 13 to 19: 8',
      'December 20 to 25: 7',
    ]);
    expect(pageStops(fail)).toHaveSize(6);
  });

  it('takes a typed date from whoever typed their way there, and says what is wrong with a bad one', async () => {
    await page.open('/turn-red');
    page.square('A1').focus();
    await page.keys('g');
    await type('Square or command', 'past puzzles');
    expect(page.focused).toBe('Or type a date');
    await type('Or type a date', 'June 31');
    expect(browser.tab.spoken).toBe('There is no such day as “June 31”.');
    await type('Or type a date', 'july');
    expect(days()).toContain('July 4');
    await type('Or type a date', 'July 4th');
    await page.letDialogGo();
    expect([page.address, page.focused]).toEqual([
      '/turn-red/daily?date=2026-07-04',
      'Square or command',
    ]);
    await type('Square or command', 'past puzzles');
    await type('Or type a date', 'close');
    await page.letDialogGo();
    expect([page.dialogs, page.focused]).toEqual([[], 'Square or command']);
  });
});
