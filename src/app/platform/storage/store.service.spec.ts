import { Format, isWhole } from '../../core/format';
import { FakeBrowser } from '../../shell/browser.testing';
import { Store } from './store.service';

const counter = (key: string): Format<number> => ({
  key,
  version: 1,
  label: () => key,
  empty: 0,
  write: (value) => value,
  read(data, faults) {
    if (isWhole(0)(data)) return data;
    faults.push('data');
    return 0;
  },
});
const text = (data: unknown, version = 1) => JSON.stringify({ version, data });
const addOne = (value: number) => value + 1;

describe('the store', () => {
  const browser = new FakeBrowser();
  const open = (key = 'score') => browser.tab.injector.get(Store).open(counter(key));

  it('builds on another tab’s write, even before it hears of it', () => {
    const score = open();
    browser.storage.write('score', text(5));
    expect(score.update(addOne)).toBeTrue();
    expect(browser.storage.entries).toEqual({ score: text(6) });
  });

  for (const trouble of ['blocked', 'full'] as const) {
    it(`plays on while storage is ${trouble}, says so once, and catches up after`, () => {
      browser.storage.trouble = trouble;
      const [score, level] = [open(), open('level')];
      expect([score, score, level].map((value) => value.update(addOne))).toEqual([
        false,
        false,
        false,
      ]);
      expect(browser.tab.messages).toEqual([jasmine.stringContaining('Gridplay cannot save')]);
      browser.storage.trouble = null;
      level.update(addOne);
      expect(browser.storage.entries).toEqual({ score: text(2), level: text(2) });
      expect(browser.tab.notices).toBe('');
    });
  }

  it('says "set aside" only once there was room for that', () => {
    browser.storage.write('score', text('five'));
    browser.storage.trouble = 'full';
    const score = open();
    expect(score.update(addOne)).toBeFalse();
    expect(browser.tab.notices).toContain('there is no room to set it aside');
    expect(browser.storage.entries).toEqual({ score: text('five') });
    browser.storage.trouble = null;
    expect(score.update(addOne)).toBeTrue();
    expect(browser.tab.notices).toMatch(
      /^Part of your score was damaged.* the rest is set aside\.$/,
    );
    expect(Object.values(browser.storage.entries)).toEqual([text('five'), text(2)]);
  });

  it('leaves a newer version’s write alone, until it is gone', () => {
    const score = open();
    browser.storage.write('score', text('new', 99));
    expect(score.update(addOne)).toBeFalse();
    expect(browser.tab.notices).toContain('A newer version of Gridplay saved your score.');
    browser.storage.write('score', null);
    browser.storage.tellTabs();
    expect(browser.tab.notices).toBe('');
    expect(score.update(addOne)).toBeTrue();
  });

  it('takes "cannot save" down once another write has replaced what was unsaved', () => {
    browser.storage.trouble = 'full';
    open().update(addOne);
    browser.storage.trouble = null;
    browser.storage.write('score', text(5));
    browser.storage.tellTabs();
    expect([open().value, browser.tab.notices]).toEqual([5, '']);
  });
});
