import { TestBed } from '@angular/core/testing';
import { NavigationEnd, Router } from '@angular/router';
import { FakeBrowser } from '../shell/browser.testing';
import { Page } from '../shell/page.testing';
import { THREE_MOVES } from '../shell/tab.testing';

const SMALL = '/turn-red?size=3x4&board=c80';

describe('the address', () => {
  const browser = new FakeBrowser();
  const page = new Page(browser);

  beforeEach(async () => {
    await page.open(THREE_MOVES);
    await page.play('A1');
  });

  it('keeps a link while it waits for its question, so that a reload asks again', async () => {
    await page.open(SMALL);
    await page.reload();
    expect(page.dialogs).toEqual(['Quit this TurnRed game?']);
    await page.answer('Quit game');
    expect([page.address, page.places(/blue/)]).toEqual(['/turn-red', 'A1 B1 A2']);
  });

  it('drops a link that the player turns down', async () => {
    await page.open(SMALL);
    await page.answer('Keep playing');
    expect([page.address, page.counters[0]]).toEqual(['/turn-red', 'Moves: 1']);
  });

  it('resumes a link to the puzzle that is being played', async () => {
    await page.open(THREE_MOVES);
    expect(browser.tab.told).toMatch(/^You are on this puzzle already\. .* 1 move\./);
  });

  it('says what is wrong with a bad link, as text, and leaves the game alone', async () => {
    for (const [query, fault] of [
      ['size=40x4&board=0', 'out of range'],
      ['size=3x4&board=c8', 'wrong length'],
      ['size=3x4&board=xyz', 'not hex'],
      ['size=3x4&board=000', 'already solved'],
      ['size=5x5&board=8000000', 'This board has no solution'],
    ]) {
      await page.open(`/turn-red?${query}`);
      expect(page.wholeText).toContain(fault);
      expect(browser.tab.spoken).toContain(fault);
      expect([page.address, page.counters[0]]).toEqual(['/turn-red', 'Moves: 1']);
    }
    await page.open('/battleship?seed=<i>1</i>');
    expect(page.wholeText).toContain('not “<i>1</i>”');
  });

  for (const end of ['.', ')', ').', '.)', '>', '”', '/', '%E2%80%8B', '?utm_source=x']) {
    it(`opens a link that picked up "${end}" from a sentence`, async () => {
      await page.open(`/battleship?seed=1&fleet=classic${end}`);
      expect(page.squares).toHaveSize(100);
      await page.open(`/turn-red/daily?date=2026-12-01${end}`);
      expect(page.text).toContain('Tuesday, December 1');
      await page.open(`/battleship/daily${end}`);
      expect(page.squares).toHaveSize(16);
      await page.open(SMALL + end);
      await page.answer('Quit game');
      expect(page.places(/blue/)).toBe('A1 B1 A2');
    });
  }

  for (const link of [
    '/turn-red?SIZE=3x4&BOARD=C80',
    '/Turn-Red/?size=3x4&amp;board=c80',
    '//turn-red?size=3x4&board=c80&utm_campaign=50%off',
    '/turn-red?size=3%784&board=c80#top',
  ]) {
    it(`opens what ${link} plainly means`, async () => {
      await page.open(link);
      await page.answer('Quit game');
      expect([page.address, page.places(/blue/)]).toEqual(['/turn-red', 'A1 B1 A2']);
    });
  }

  it('reads past a doubled slash and past tracking', async () => {
    await page.open('/turn-red//levels');
    expect(page.names('heading')).toContain('Levels');
    await page.open('/battleship/daily?fbclid=a%&utm_source=b');
    expect([page.address, browser.tab.notices]).toEqual(['/battleship/daily', '']);
  });

  for (const link of [
    '/battleship?seed=12345%',
    '/battleship?seed%3D12345',
    '/turn-red?seed=5',
    '/turn-red/daily?day=2026-12-01',
  ]) {
    it(`says that ${link} cannot be opened`, async () => {
      await page.open(link);
      expect(browser.tab.notices).toMatch(/^That link cannot be opened\./);
      expect(page.address).toBe(link.split('?')[0]);
    });
  }

  it('takes that notice down at a good link', async () => {
    await page.open('/battleship?seed=x');
    await page.open('/battleship?seed=1');
    expect(browser.tab.notices).toBe('');
  });

  it('leads to a page that takes a key before it is first drawn', async () => {
    TestBed.inject(Router).events.subscribe((event) => {
      if (event instanceof NavigationEnd) page.sendKey('Tab', page.heading());
    });
    await page.goTo('Battleship');
    expect(page.squares).toHaveSize(16);
  });

  it('leaves a win’s late message off the next page', async () => {
    browser.workers.hold();
    await page.open('/battleship?seed=12345');
    await page.play('A1', 'A2', 'A4', 'B4');
    await page.goTo('TurnRed');
    browser.workers.release();
    await browser.wait(5000);
    expect(page.text).not.toContain('You won');
  });
});
