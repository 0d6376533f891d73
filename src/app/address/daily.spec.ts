import { FakeBrowser } from '../shell/browser.testing';
import { Page } from '../shell/page.testing';
import { THREE_MOVES } from '../shell/tab.testing';

/** The blue squares of TurnRed's puzzle of December 25, and the ships of Battleship's. */
const BLUE = 'B1 C1 D2 D3 E3 C4 D4 E4 A5 C5 D5 E5';
const SHIPS = ['B1', 'C1', 'D1', 'D2'];

describe('the daily puzzle', () => {
  const browser = new FakeBrowser();
  const page = new Page(browser);

  async function nextDay() {
    browser.clock.advanceDays(1);
    await browser.settle();
  }
  async function sinkAll() {
    while (!page.text.includes('You won')) await page.play(page.places(/covered/).split(' ')[0]);
  }
  async function streak() {
    await page.press('Statistics');
    const [, days] = /Battleship.*?Daily streak: (\d+)/.exec(page.dialogText) ?? [];
    await page.answer('Close');
    return Number(days);
  }

  it('is today’s, with its date shown and said', async () => {
    await page.open('/turn-red/daily');
    expect(page.places(/blue/)).toBe(BLUE);
    expect(page.text).toContain('Friday, December 25');
    expect(browser.tab.told).toMatch(/^Daily puzzle, Friday, December 25\. 5 rows/);
  });

  it('and the free game leave each other alone, and never ask', async () => {
    await page.open(THREE_MOVES);
    await page.play('A1');
    const free = page.squares;
    await page.goTo('Daily');
    await page.play('B2', 'B3');
    const daily = page.squares;
    await page.goTo('Free play');
    expect([page.address, page.squares]).toEqual(['/turn-red', free]);
    await page.goTo('Daily');
    expect([page.address, page.squares]).toEqual(['/turn-red/daily', daily]);
    expect(page.dialogs).toEqual([]);
  });

  it('is not dropped by N, and keeps its first win', async () => {
    await page.open('/battleship/daily');
    await page.play('A1', 'A2');
    await page.keys('n');
    await page.answer('New game');
    expect([page.address, ...page.counters]).toEqual(['/battleship', 'Clicks: 0']);
    await page.goTo('Daily');
    await page.play(...SHIPS);
    await page.keys('n');
    await page.answer('New game');
    await page.goTo('Daily');
    await page.play('A3');
    expect(browser.tab.told).toBe(
      'You won in 6 clicks. The hints would have needed 6. There is a new daily puzzle every day.',
    );
    expect(await browser.tab.log.all()).toEqual([jasmine.objectContaining({ result: 6 })]);
  });

  it('keeps its first win when it is played again from memory, days later', async () => {
    await page.open('/battleship/daily');
    await page.play('A1', ...SHIPS);
    await nextDay();
    await page.reload();
    await page.open('/battleship/daily?date=2026-12-25');
    await page.play(...SHIPS);
    expect(await browser.tab.log.all()).toEqual([
      jasmine.objectContaining({ result: 5, daily: '2026-12-25' }),
    ]);
  });

  it('can be finished for its own date after midnight, and offers today’s', async () => {
    await page.open('/battleship/daily');
    await page.play('B1', 'C1');
    await nextDay();
    expect(browser.tab.told).toMatch(/^A new day has begun/);
    expect(page.text).toContain('Friday, December 25');
    await page.play('D1', 'D2');
    await page.press('Play today’s puzzle');
    expect(page.text).toContain('Saturday, December 26');
    expect(page.counters).toEqual(['Clicks: 0']);
    await sinkAll();
    expect(await streak()).toBe(2);
  });

  it('is not offered for finishing after midnight, once it is won', async () => {
    await page.open('/battleship/daily');
    await page.play(...SHIPS);
    await nextDay();
    expect(browser.tab.told).toBe('A new day has begun.');
    expect(page.names('button')).toContain('Play today’s puzzle');
  });

  it('is the new one tomorrow, and offers the one that was left half played', async () => {
    await page.open('/battleship/daily');
    await page.play('B1', 'C1');
    await nextDay();
    await page.reload();
    expect(page.text).toContain('Saturday, December 26');
    expect(page.counters).toEqual(['Clicks: 0']);
    await page.press('Finish December 25');
    await page.reload();
    await page.play('D1', 'D2');
    expect(browser.tab.told).toContain('You won in 4 clicks.');
    expect(await streak()).toBe(1);
  });

  it('keeps the win and the help of an earlier day when another is opened', async () => {
    await page.open('/battleship/daily?date=2026-12-20');
    await page.press('Hint');
    await page.open('/battleship/daily?date=2026-12-21');
    await sinkAll();
    await page.open('/battleship/daily');
    await page.reload('/battleship/daily?date=2026-12-21');
    expect(page.text).toContain('You won');
    await page.open('/battleship/daily?date=2026-12-20');
    await sinkAll();
    expect(page.text).toContain('1 hint');
  });

  it('is not offered for finishing once it has been won, though it was restarted', async () => {
    await page.open('/turn-red/daily');
    await page.press('Show solution');
    await page.play(...page.places(/press/).split(' '));
    expect(page.text).toContain('You won');
    await page.press('Restart');
    await nextDay();
    await page.reload('/turn-red/daily');
    expect(page.text).not.toContain('Finish December 25');
  });

  it('offers a half-played day that is older than a won and restarted one', async () => {
    await page.open('/turn-red/daily');
    await page.play('A1');
    await nextDay();
    await page.reload('/turn-red/daily');
    await page.press('Show solution');
    await page.play(...page.places(/press/).split(' '));
    await page.press('Restart');
    await page.play('A1');
    await nextDay();
    await page.reload('/turn-red/daily');
    expect(page.text).toContain('Finish December 25');
  });

  it('stores no more than a week of won days, besides the one on screen', async () => {
    for (let day = 10; day < 20; day++) {
      await page.open(`/battleship/daily?date=2026-12-${day}`);
      await sinkAll();
    }
    expect(JSON.parse(browser.storage.read('battleship.daily') ?? '').data.length).toBe(8);
  });

  it('is shared with its date', async () => {
    const copy = spyOn(navigator.clipboard, 'writeText').and.resolveTo();
    await page.open('/turn-red/daily');
    await page.press('Share');
    expect(copy).toHaveBeenCalledOnceWith(
      jasmine.stringMatching(/#\/turn-red\/daily\?date=2026-12-25$/),
    );
  });

  for (const link of ['/battleship/daily?date=2026-12-25', '/battleship?seed=20261225']) {
    it(`counts for the streak through today’s link ${link}`, async () => {
      await page.open(link);
      expect(page.address).toBe('/battleship/daily');
      await page.play(...SHIPS);
      expect(await streak()).toBe(1);
    });
  }

  for (const [days, when] of [
    [1, 'past'],
    [-1, 'future'],
  ] as const) {
    it(`leaves the streak alone through a link to a ${when} date`, async () => {
      browser.clock.advanceDays(days);
      await page.open('/battleship/daily?date=2026-12-25');
      expect(browser.tab.told).toContain('December 25. It does not count for the streak.');
      await page.play(...SHIPS);
      expect(browser.tab.told).toContain('You won in 4 clicks.');
      expect(await streak()).toBe(0);
    });
  }

  it('can be won for the streak on its date, after a win ahead of it', async () => {
    browser.clock.advanceDays(-1);
    await page.open('/battleship/daily?date=2026-12-25');
    await page.play(...SHIPS);
    await nextDay();
    expect(page.counters).toEqual(['Clicks: 0']);
    await page.play(...SHIPS);
    expect(await streak()).toBe(1);
  });

  it('is today’s for a date that does not exist, and says so', async () => {
    await page.open('/turn-red/daily?date=2026-02-30');
    expect(browser.tab.notices).toContain('not “2026-02-30”');
    expect([page.address, page.places(/blue/)]).toEqual(['/turn-red/daily', BLUE]);
  });
});
