import { range } from '../../board/geometry';
import { FakeBrowser } from '../../shell/browser.testing';
import { aPlay, oldPlay } from './play.testing';

const textOf = (data: unknown[]) => JSON.stringify({ version: 1, data });

describe('the plays of version 1', () => {
  const browser = new FakeBrowser();
  const store = (...plays: unknown[]) => browser.storage.write('statistics', textOf(plays));
  const ids = async () => (await browser.tab.log.all()).map(({ id }) => id);

  it('come over in their order, with a way and rules, and leave the old place', async () => {
    const mini = { game: 'battleship', size: '4x4', daily: '2026-12-01' };
    store(oldPlay('b'), oldPlay('a', mini));
    await ids();
    await browser.settle();
    expect(browser.storage.read('statistics')).toBeNull();
    browser.reload();
    const now = browser.clock.now();
    expect(await browser.tab.log.all()).toEqual([
      aPlay('b', { order: now - 2 }),
      aPlay('a', { ...mini, way: 'daily', rules: 'mini', order: now - 1 }),
    ]);
  });

  it('all come over, once each, after an interruption', async () => {
    const many = range(520).map((index) => `p${index}`);
    store(...many.map((id) => oldPlay(id)));
    const stored = browser.storage.entries;
    browser.transactionsLeft = 0;
    expect(await ids()).toEqual(many);
    expect(browser.storage.entries).toEqual({ ...stored, unchecked: 'true' });
    browser.reload();
    browser.transactionsLeft = Infinity;
    expect(await ids()).toEqual(many);
    await browser.settle();
    expect(browser.storage.read('statistics')).toBeNull();
  });

  it('undo no later win when they come a second time', async () => {
    store(oldPlay('a', { result: null }));
    await ids();
    await browser.tab.log.record(aPlay('a', { result: 7 }));
    store(oldPlay('a', { result: null }));
    browser.reload();
    expect(await browser.tab.log.all()).toEqual([jasmine.objectContaining({ result: 7 })]);
  });

  it('come over once when two tabs start together', async () => {
    store(oldPlay('a'), oldPlay('b'));
    const other = await browser.openOtherTab();
    await Promise.all([other.log.all(), ids()]);
    expect(await ids()).toEqual(['a', 'b']);
  });

  it('leave no notice where release 2 has emptied the old place', async () => {
    store();
    expect(await ids()).toEqual([]);
    await browser.settle();
    expect([browser.storage.read('statistics'), browser.tab.notices]).toEqual([null, '']);
  });

  it('lose only a bad one among them', async () => {
    store(oldPlay('a'), oldPlay('b', { result: -1 }), 7, oldPlay('c'));
    expect(await ids()).toEqual(['a', 'c']);
    await browser.settle();
    expect(browser.tab.notices).toContain('Part of your statistics was damaged.');
  });

  it('are picked out of a text that was cut short', async () => {
    browser.storage.write('statistics', textOf([oldPlay('a'), oldPlay('b')]).slice(0, -9));
    expect(await ids()).toEqual(['a']);
  });

  it('are not said to be set aside while the database is blocked', async () => {
    store(oldPlay('a'), 7);
    browser.transactionsLeft = 0;
    expect(await ids()).toEqual(['a']);
    expect(browser.tab.notices).toMatch(/^Gridplay cannot keep statistics[^\n]*$/);
  });

  it('do not come back after clearing', async () => {
    store(oldPlay('a'));
    expect(await browser.tab.replacer.replace(() => true)).toBeTrue();
    browser.reload();
    expect(await ids()).toEqual([]);
  });

  it('come over only once where the old place cannot be emptied', async () => {
    store(oldPlay('a'), 7);
    browser.storage.trouble = 'read-only';
    // Ends what would otherwise go round for ever.
    browser.transactionsLeft = 20;
    const statistics = browser.tab.log.changedPlays$.subscribe();
    await browser.settle();
    statistics.unsubscribe();
    expect(await ids()).toEqual(['a']);
    expect(browser.tab.messages).toEqual([jasmine.stringContaining('was damaged')]);
  });

  it('stay cleared where the old place cannot be emptied', async () => {
    store(oldPlay('a'));
    browser.storage.trouble = 'read-only';
    expect(await browser.tab.replacer.replace(() => true)).toBeTrue();
    browser.reload();
    expect(await ids()).toEqual([]);
  });
});
