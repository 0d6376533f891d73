import { openDB } from 'idb';
import { firstValueFrom } from 'rxjs';
import { range } from '../../board/geometry';
import { FakeBrowser } from '../../shell/browser.testing';
import { THREE_MOVES } from '../../shell/tab.testing';
import { aPlay } from './play.testing';

describe('the play log', () => {
  const browser = new FakeBrowser();
  const ids = async () => (await browser.tab.log.all()).map(({ id }) => id);

  it('keeps plays in their order over a reload, and out of localStorage', async () => {
    for (const id of ['c', 'a', 'b']) await browser.tab.log.record(aPlay(id));
    browser.reload();
    expect(await ids()).toEqual(['c', 'a', 'b']);
    expect(browser.storage.entries).toEqual({ persistence: 'wanted' });
  });

  it('loses nothing when two tabs record at once', async () => {
    const logs = [browser.tab.log, (await browser.openOtherTab()).log];
    await Promise.all(range(80).map((index) => logs[index % 2].record(aPlay(`${index}`))));
    expect(await ids()).toHaveSize(80);
  });

  it('hears of another tab’s play', async () => {
    const changed = firstValueFrom(browser.tab.log.changedPlays$);
    await (await browser.openOtherTab()).log.record(aPlay('a'));
    expect(await changed).toEqual([jasmine.objectContaining({ id: 'a' })]);
  });

  it('loses only that record to a bad one', async () => {
    await browser.tab.log.record(aPlay('a'));
    const database = await openDB(browser.databaseName);
    await database.put('plays', aPlay('b', { result: 'nine' }), 'turn-red/b');
    await database.put('plays', null, 'junk');
    database.close();
    await browser.tab.log.record(aPlay('c'));
    expect(await ids()).toEqual(['a', 'c']);
    expect(browser.tab.notices).toBe('');
  });

  it('lets play go on with IndexedDB blocked, and says so once', async () => {
    spyOn(indexedDB, 'open').and.throwError(new DOMException('', 'SecurityError'));
    await (await browser.tab.sit(THREE_MOVES)).play('A1', 'C3', 'E4');
    expect(browser.tab.messages.join()).toContain('You won in 3 moves.');
    expect(await browser.tab.log.all()).toEqual([
      jasmine.objectContaining({ result: 3, perfect: true }),
    ]);
    expect(browser.tab.messages.filter((text) => text.includes('cannot keep'))).toHaveSize(1);
  });

  it('catches up, and takes its notice down, once the database works again', async () => {
    browser.transactionsLeft = 0;
    await browser.tab.log.record(aPlay('a'));
    expect(browser.tab.notices).toContain('Gridplay cannot keep statistics');
    browser.transactionsLeft = Infinity;
    await browser.tab.log.record(aPlay('b'));
    expect(browser.tab.notices).toBe('');
    browser.reload();
    expect(await ids()).toEqual(['a', 'b']);
  });

  it('lets play go on where the browser refuses a channel to other tabs', async () => {
    spyOn(window, 'BroadcastChannel').and.throwError(new DOMException('', 'SecurityError'));
    await (await browser.tab.sit(THREE_MOVES)).play('A1');
    expect(browser.tab.told).toBe('A1, red. 9 blue left.');
    expect(await ids()).toHaveSize(1);
  });
});
