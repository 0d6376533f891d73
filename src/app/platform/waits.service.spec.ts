import { TestBed } from '@angular/core/testing';
import { DATABASE_PATIENCE_MS } from '../engine/play-log/play-database.service';
import { savedBattle } from '../games/battleship/versus/battles.testing';
import { FakeBrowser } from '../shell/browser.testing';
import { Page } from '../shell/page.testing';
import { THREE_MOVES } from '../shell/tab.testing';
import { DialogService } from './dialogs/dialog.service';
import { LOAD_PATIENCE_MS } from './loader.service';
import { SHOW_AFTER_MS } from './waits.service';

const WAITING = 'Still waiting…';

describe('a wait', () => {
  const browser = new FakeBrowser();
  const page = new Page(browser);

  describe('for a database that does not answer', () => {
    beforeEach(async () => {
      browser.isStalled = true;
      spyOn(indexedDB, 'open').and.returnValue(
        Object.setPrototypeOf(new EventTarget(), IDBOpenDBRequest.prototype),
      );
      browser.storage.write('battleship.versus', savedBattle('hard'));
      await page.open('/battleship/versus');
      await page.press('Start battle');
      await browser.wait(SHOW_AFTER_MS);
    });

    it('shows, and at its deadline the battle starts and the player is told', async () => {
      expect([browser.tab.notices, browser.tab.spoken]).toEqual([WAITING, WAITING]);
      await browser.wait(DATABASE_PATIENCE_MS);
      expect(page.names('grid')).toEqual(['Enemy waters', 'Your fleet']);
      expect(browser.tab.notices).toMatch(
        /^Gridplay cannot keep statistics[^\n]*not answering[^\n]*$/,
      );
    });

    it('can be left, and then starts nothing later', async () => {
      await page.press('Stop waiting');
      expect([browser.tab.notices, page.focused]).toEqual(['', 'A1, carrier']);
      await browser.wait(DATABASE_PATIENCE_MS);
      expect(page.names('grid')).toEqual(['Your fleet']);
    });
  });

  describe('for a dialog whose download has stalled', () => {
    let arrive: (code: object) => void;
    let use: jasmine.Spy;

    beforeEach(async () => {
      await page.open(THREE_MOVES);
      browser.isStalled = true;
      use = jasmine.createSpy('use');
      void TestBed.inject(DialogService).hold(
        () => new Promise((resolve) => (arrive = resolve)),
        use,
      );
      await browser.wait(SHOW_AFTER_MS);
    });

    for (const [way, leave, notice] of [
      ['Stop waiting', () => page.press('Stop waiting'), /^$/],
      ['Escape', () => page.keys('Escape'), /^$/],
      ['its deadline', () => browser.wait(LOAD_PATIENCE_MS), /^Part of Gridplay did not load/],
    ] as const) {
      it(`shows, and ends with ${way}`, async () => {
        expect(browser.tab.notices).toBe(WAITING);
        await leave();
        await page.play('A1');
        expect([browser.tab.notices, page.counters[0]]).toEqual([
          jasmine.stringMatching(notice),
          'Moves: 1',
        ]);
        arrive({});
        await browser.settle();
        expect(use).not.toHaveBeenCalled();
      });
    }
  });

  it('for a hint shows, and once it is left the hint is neither given nor counted', async () => {
    browser.workers.hold();
    await page.open(THREE_MOVES);
    await page.press('Hint');
    expect(browser.tab.notices).toBe('');
    await browser.wait(SHOW_AFTER_MS);
    await page.press('Stop waiting');
    browser.workers.release();
    await page.play('A1', 'C3', 'E4');
    expect(browser.tab.told).toContain('No hints used.');
  });
});
