import { TestBed } from '@angular/core/testing';
import { VETTING_MS } from '../../engine/workshop';
import { SHOW_AFTER_MS } from '../../platform/waits.service';
import { SettingsService } from '../../preferences/settings.service';
import { FakeBrowser } from '../../shell/browser.testing';
import { Page } from '../../shell/page.testing';
import { NO_WAY, SIX, SIX_SHIPS, TWO_WAYS } from './links.testing';

describe('a puzzle that comes from the worker', () => {
  const browser = new FakeBrowser();
  const page = new Page(browser);
  const clues = () =>
    [...document.querySelectorAll('app-board-clues span')].map((clue) => clue.textContent).join('');
  const SIX_CLUES = '311221313030';
  const release = async () => {
    browser.workers.release();
    await browser.settle();
  };

  it('is stored whole, and opens again with no worker', async () => {
    await page.open('/sonar');
    await page.press('New game');
    const [squares, dealt] = [page.squares, clues()];
    expect([squares.length, dealt.length, page.text.includes('Easy.')]).toEqual([36, 12, true]);
    browser.workers.fail();
    await page.reload();
    expect([page.squares, clues()]).toEqual([squares, dealt]);
  });

  it('is not waited for on a first visit', async () => {
    browser.workers.hold();
    await page.open('/sonar');
    expect(clues().length).toBe(12);
  });

  it('takes the keys that were typed ahead of it, in order, and the old game takes none', async () => {
    await page.open(TWO_WAYS);
    page.square('A1').focus();
    browser.workers.hold();
    await page.keys('n', 'End', 'Shift+F', 'u', 'Control+y');
    expect([clues(), page.places(/water/)]).toEqual(['', '']);
    await release();
    expect(browser.tab.told).toMatch(/^Redid .*F\d, water/);
    expect(page.places(/^F., unknown/)).toBe('');
  });

  for (const [how, end] of Object.entries({
    'the worker fails': async () => {
      browser.workers.fail();
      await release();
      expect(browser.tab.notices).toContain('could not be dealt');
    },
    'the player stops waiting': async () => {
      await browser.wait(SHOW_AFTER_MS);
      await page.press('Stop waiting');
      await release();
    },
  })) {
    it(`gives the old game back untouched if ${how}`, async () => {
      await page.open(SIX);
      await page.play('A2');
      browser.workers.hold();
      await page.press('New game');
      await page.answer('Quit game');
      await page.play('B2');
      await end();
      expect([clues(), page.places(/water/)]).toEqual([SIX_CLUES, 'A2']);
    });
  }

  it('is asked for again by Retry or by a move, where there is no game to go back to', async () => {
    for (const [address, retry] of [
      ['/sonar', () => page.press('Retry')],
      ['/sonar/daily', () => page.play('A1')],
    ] as const) {
      TestBed.inject(SettingsService).save({ grade: 'medium' });
      browser.workers.fail();
      await page.open(address);
      await page.reload();
      expect([clues(), browser.tab.notices]).toEqual([
        '',
        'The puzzle could not be dealt. Check your connection.',
      ]);
      browser.workers.recover();
      await retry();
      if (address === '/sonar') expect(browser.tab.spoken).toMatch(/^Puzzle opened\. 6 rows/);
      expect([clues().length > 0, browser.tab.notices]).toEqual([true, '']);
    }
  });

  it('keeps a move that was meant for the daily puzzle off the free game', async () => {
    await page.open(SIX);
    browser.workers.hold();
    await page.goTo('Daily');
    await page.play('A1');
    await page.goTo('Free play');
    await release();
    expect([clues(), page.places(/water/)]).toEqual([SIX_CLUES, '']);
  });

  it('is refused for having no solution with no question, and no move lost', async () => {
    await page.open(SIX);
    await page.play('A2');
    await page.open(NO_WAY);
    expect(browser.tab.notices).toBe('That link cannot be opened. This puzzle has no solution.');
    expect([page.dialogs, page.address, page.places(/water/)]).toEqual([[], '/sonar', 'A2']);
  });

  it('asks before a vetted link replaces a game, which stays stored meanwhile', async () => {
    await page.open(SIX);
    await page.play('A2');
    browser.workers.hold();
    await page.open(TWO_WAYS);
    expect(browser.storage.read('sonar')).toContain('3-1-1-2-2-1');
    await release();
    expect([page.dialogs, clues()]).toEqual([['Quit this Sonar game?'], SIX_CLUES]);
    await page.answer('Quit game');
    expect(page.squares.length).toBe(16);
  });

  it('is playable if it outlasts its vetting', async () => {
    browser.workers.hold();
    await page.open(SIX);
    await browser.wait(VETTING_MS);
    for (const place of SIX_SHIPS) await page.play(place, place);
    expect(page.names('heading')).toContain('You found the fleet');
    await release();
    expect(clues()).toBe(SIX_CLUES);
  });

  it('is previewed by a sample in Options, and dealt to them', async () => {
    await page.open(SIX);
    await page.press('Options');
    for (const [size, squares] of [
      ['10x10', 100],
      ['8x8', 64],
    ] as const) {
      await page.press(size, 'radio');
      expect([page.squares.length, page.places(/given/) !== '']).toEqual([squares, true]);
    }
    await page.press('Hard', 'radio');
    await page.answer('OK');
    expect(browser.tab.told).toMatch(/^New game\. 8 rows by 8 columns\. Hard\./);
  });

  it('begins a streak as the daily puzzle, which its hints finish', async () => {
    await page.open('/sonar/daily');
    await browser.wait(3 * 24 * 3600 * 1000);
    await page.press('Play today’s puzzle');
    expect(browser.tab.told).toMatch(/Monday, December 28\..*6 rows by 6 columns\. Easy\./);
    page.square('A1').focus();
    for (let step = 0; step < 36 && !page.text.includes('You found'); step++) {
      await page.keys('h');
      await page.keys(browser.tab.shown.includes('is water') ? '0' : '1');
    }
    expect(page.text).toContain('Streak: 1 day.');
  });
});
