import { openDB } from 'idb';
import version1 from '../../../e2e/samples/storage-v1.json';
import version2 from '../../../e2e/samples/storage-v2.json';
import { PREFERENCES } from '../preferences/preferences';
import { SettingsService } from '../preferences/settings.service';
import { FakeBrowser } from '../shell/browser.testing';
import { Page } from '../shell/page.testing';

describe('a player who comes back', () => {
  const browser = new FakeBrowser();
  const page = new Page(browser);

  it('from version 1 finds the daily puzzle in its new slot, and all the rest', async () => {
    browser.storage.fill(version1);
    await page.open('/turn-red');
    expect([page.address, page.counters[0]]).toEqual(['/turn-red/daily', 'Moves: 2']);
    await page.press('Redo');
    expect(browser.tab.told).toBe(
      'Redid Echo 5, green. Also Echo 4 green, Delta 5 green. 11 purple left.',
    );
    await page.goTo('Free play');
    expect(page.squares).toHaveSize(6 * 7);
    await page.goTo('Battleship');
    expect(page.places(/water|battleship/)).toBe('Alfa 1 Echo 5 Foxtrot 5 Juliett 10');
    await page.press('Statistics');
    expect(page.dialogText).toContain('3x4 Played: 1 Won: 1 Perfect: 1');
    expect(browser.tab.notices).toBe('');
  });

  it('from version 1 a day late can finish that puzzle, and is offered today’s', async () => {
    browser.storage.fill(version1);
    browser.clock.advanceDays(1);
    await page.open('/turn-red');
    expect(browser.tab.told).toMatch(/^Daily puzzle, Friday, December 25\. 5 rows .* 2 moves\./);
    expect(page.names('button')).toContain('Play today’s puzzle');
  });

  it('from version 1 with full storage keeps the only copy of that puzzle', async () => {
    browser.storage.fill(version1);
    browser.storage.trouble = 'full';
    await page.open('/turn-red');
    expect(page.counters).toContain('Moves: 2');
    expect(browser.storage.read('turn-red')).toBe(version1['gridplay.turn-red']);
  });

  it('from version 2 finds every game with its aids, and every play', async () => {
    await browser.tab.log.all();
    const database = await openDB(browser.databaseName);
    for (const [key, play] of Object.entries(version2.indexedDB.plays))
      await database.put('plays', play, key);
    database.close();
    browser.storage.fill(version2.localStorage);
    await page.reload('/turn-red');
    expect([page.counters[0], page.places(/press/)]).toEqual(['Moves: 1', 'Charlie 3 Echo 4']);
    await page.goTo('Daily');
    expect(browser.tab.told).toContain('You won in 8 moves.');
    await page.press('Finish December 24');
    expect(page.counters).toContain('Moves: 2');
    await page.goTo('Levels');
    expect(page.names('option')[0]).toContain('3 stars');
    await page.press('Continue');
    expect([page.counters[0], page.places(/pressed/)]).toEqual(['Moves: 1', 'Charlie 3']);
    await page.goTo('Battleship');
    expect(page.squares).toContain(jasmine.stringMatching(/^Echo 3, covered, hint, .*%$/));
    await page.goTo('Daily');
    expect(browser.tab.told).toContain('You won in 5 clicks.');
    await page.goTo('Versus');
    expect([page.squares[0], page.squares[11], page.squares[144]]).toEqual([
      'Alfa 1, hit',
      'Bravo 2, miss',
      'Echo 5, miss',
    ]);
    expect((await browser.tab.log.all()) as object[]).toEqual(
      Object.values(version2.indexedDB.plays),
    );
    expect(browser.tab.notices).toBe('');
  });

  it('to damaged data keeps what can be read, and the rest is set aside', async () => {
    const settings = version1['gridplay.settings'].replace('"squareSize":60', '"squareSize":"big"');
    const game = version1['gridplay.turn-red'].replace('[0,7,24]', '[0,99,24]');
    const statistics = '{"version":1,"da';
    browser.storage.fill({ settings, 'turn-red': game, statistics });
    await page.open('/turn-red');
    for (const label of ['settings', 'TurnRed game', 'statistics']) {
      expect(browser.tab.notices).toContain(`Part of your ${label} was damaged.`);
    }
    expect(page.counters).toContain('Moves: 1');
    expect(browser.tab.injector.get(SettingsService).saved.squareSize).toBe(
      PREFERENCES.defaults.squareSize,
    );
    await page.play('Alfa 1');
    await page.reload();
    expect(browser.tab.notices).toBe('');
    expect(Object.values(browser.storage.entries)).toEqual(
      jasmine.arrayContaining([settings, game]),
    );
    const database = await openDB(browser.databaseName);
    expect(await database.getAll('damaged')).toEqual([statistics]);
    database.close();
  });

  it('to data from a newer version leaves it untouched', async () => {
    for (const key of [...Object.keys(version2.localStorage), 'statistics']) {
      browser.storage.fill({ [key]: '{"version":99,"data":"new"}' });
    }
    const newer = browser.storage.entries;
    await page.open('/turn-red');
    expect(browser.tab.notices).toContain('A newer version of Gridplay saved your TurnRed game.');
    await page.play('A1');
    await page.press('Options');
    await page.press('White and black');
    await page.answer('OK');
    expect(browser.tab.told).toMatch(/^Options could not be saved/);
    expect(page.counters).toContain('Moves: 1');
    expect(browser.storage.entries).toEqual(newer);
  });
});
