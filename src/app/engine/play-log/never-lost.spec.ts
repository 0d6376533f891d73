import { ApplicationRef } from '@angular/core';
import { openDB } from 'idb';
import version2 from '../../../../e2e/samples/backup-v2.json';
import { range } from '../../board/geometry';
import { seededRandom } from '../../core/random';
import { Backups } from '../../features/backup/backups.service';
import { GAMES } from '../../games/games';
import { DialogService } from '../../platform/dialogs/dialog.service';
import { BrowserStorage } from '../../platform/storage/browser-storage.service';
import { Store } from '../../platform/storage/store.service';
import { FakeBrowser } from '../../shell/browser.testing';
import { Page } from '../../shell/page.testing';
import { THREE_MOVES } from '../../shell/tab.testing';
import { isCountedIn } from './play';
import { PlayDatabase } from './play-database.service';
import { aPlay } from './play.testing';

const LEVEL = '/turn-red/levels/classic/1';

const backupOf = (parts: object) => JSON.stringify({ kind: 'gridplay-backup', version: 2, parts });

describe('a result', () => {
  const browser = new FakeBrowser();
  const page = new Page(browser);
  const results = async () => (await browser.tab.log.all()).map(({ result }) => result);
  const clear = async () => {
    await page.press('Statistics');
    for (const answer of ['Clear statistics', 'Clear', 'Close']) await page.answer(answer);
  };

  it('counts while the database refuses it, and outlasts its game and its tab', async () => {
    browser.transactionsLeft = 0;
    await page.open(LEVEL);
    await page.play('B2');
    await page.reload('/turn-red/levels');
    expect(page.names('option')[0]).toContain('3 stars');
    browser.transactionsLeft = Infinity;
    await page.reload();
    expect(page.names('option')[0]).toContain('3 stars');
    expect(browser.storage.keys().filter((key) => key.startsWith('pending'))).toEqual([]);
  });

  it('is taken in from a frozen sample of the journal, and a later release’s is left', async () => {
    const data =
      '{"game":"turn-red","id":"a","way":"free","rules":"classic","size":"5x5","result":9,"helped":false,"perfect":false,"daily":null,"order":1798200000000}';
    const later = { 'pending.1798200000001-b': '{"version":2,"data":"new"}' };
    browser.storage.fill({
      'pending.1798200000000-a': `{"version":1,"data":${data},"amends":false}`,
      ...later,
    });
    await page.reload('/turn-red');
    expect(await browser.tab.log.all()).toEqual([JSON.parse(data)]);
    expect(browser.storage.keys().filter((key) => key.startsWith('pending'))).toEqual(
      Object.keys(later),
    );
  });

  it('reaches a database whose connection has died', async () => {
    const used = spyOn(IDBDatabase.prototype, 'transaction').and.callThrough();
    await page.open(THREE_MOVES);
    (used.calls.mostRecent().object as IDBDatabase).close();
    await page.play('A1', 'C3', 'E4');
    const database = await openDB(browser.databaseName);
    expect(await database.getAll('plays')).toEqual([jasmine.objectContaining({ result: 3 })]);
    database.close();
    expect(browser.tab.notices).toBe('');
  });

  it('stays cleared through Undo, Redo, the same last move and a reload, until a new try', async () => {
    await page.open(THREE_MOVES);
    await page.play('A1', 'C3', 'E4');
    await clear();
    for (const command of ['Undo', 'Redo', 'Undo']) await page.press(command);
    await page.reload();
    await page.play('E4');
    expect([browser.tab.told, await results()]).toEqual([jasmine.stringContaining('You won'), []]);
    await page.press('Restart');
    await page.play('A1', 'C3', 'E4');
    expect(await results()).toEqual([3]);
  });

  describe('of an import that was cut off after its commit', () => {
    beforeEach(async () => {
      await page.open(THREE_MOVES);
      const replace = spyOn(browser.tab.injector.get(Store), 'replace').and.returnValue(false);
      await page.import(JSON.stringify(version2));
      await page.answer('Replace');
      expect(replace).toHaveBeenCalled();
    });

    it('is completed at the next start, and only once', async () => {
      await page.reload();
      expect(page.counters[0]).toBe('Moves: 1');
      await page.play('Alfa 1');
      browser.storage.write('settled', null);
      await page.reload();
      expect(page.counters[0]).toBe('Moves: 2');
    });

    it('leaves a game that was played on while the database did not answer', async () => {
      browser.transactionsLeft = 0;
      await page.reload();
      await page.play('A1', 'B1', 'C1');
      browser.transactionsLeft = Infinity;
      await page.reload();
      expect([page.counters[0], page.squares[0]]).toEqual([
        'Moves: 3',
        jasmine.stringMatching(/^Alfa 1/),
      ]);
    });
  });

  it('of a later release is kept through play, Clear and Import', async () => {
    await page.open(THREE_MOVES);
    const later = {
      'chess/a': aPlay('a', { game: 'chess' }),
      'turn-red/b': aPlay('b', { way: 'quest' }),
      'turn-red/c': { version: 9 },
    };
    const database = await openDB(browser.databaseName, 2);
    for (const [key, play] of Object.entries(later)) await database.put('plays', play, key);
    const { version, data } = JSON.parse(browser.storage.read('turn-red') ?? '');
    browser.storage.write(
      'turn-red',
      JSON.stringify({ version, data: { ...data, notes: 1 }, more: 2 }),
    );
    await page.reload();
    await page.play('A1');
    expect(browser.storage.read('turn-red')).toMatch(/"notes":1,.*"moves":\[0\].*"more":2/);
    await clear();
    await page.import(backupOf({ statistics: { version: 2, data: [] } }));
    await page.answer('Replace');
    expect(await Promise.all(Object.keys(later).map((key) => database.get('plays', key)))).toEqual(
      Object.values(later),
    );
    database.close();
  });

  for (const [address, part, version, start] of [
    ['/turn-red/levels/classic/9', 'turn-red.levels', 2, () => page.play('A1')],
    ['/turn-red/daily', 'turn-red.daily', 2, () => page.play('A1')],
    ['/battleship/versus', 'battleship.versus', 3, () => page.press('Start battle')],
  ] as const) {
    it(`at ${address} gives way to an import, in this tab or another`, async () => {
      const file = backupOf({ [part]: { version, data: [] } });
      const isAtStart = () =>
        page.counters[0] === 'Moves: 0' || page.names('button').includes('Start battle');
      await page.open(address);
      await start();
      expect(isAtStart()).toBeFalse();
      await page.import(file);
      await page.answer('Replace');
      expect(isAtStart()).toBeTrue();
      await start();
      await importIn((await browser.openOtherTab(AGREES)).injector, file);
      browser.storage.tellTabs();
      await browser.settle();
      expect(isAtStart()).toBeTrue();
    });
  }
});

const AGREES = { provide: DialogService, useValue: { confirm: async () => true } };

async function importIn(injector, text: string) {
  const games = await Promise.all(GAMES.map(async ({ load }) => (await load()).default));
  const file = new File([], 'backup.json');
  file.arrayBuffer = async () => new TextEncoder().encode(text).buffer;
  await injector.get(Backups).import(games, file);
}

describe('two tabs whose storage hangs, refuses and dies, and that close at any step', () => {
  const browser = new FakeBrowser();

  /** A tab that is closed can write nothing more, and hears no answer. */
  async function openTab() {
    const connections: IDBDatabase[] = [];
    const faults = { state: 'healthy', closesAt: '', isClosed: false, held: [] as (() => void)[] };
    const never = () => new Promise<never>(() => undefined);
    class Database extends PlayDatabase {
      override async transact(mode, work, canceled$) {
        if (faults.state === 'hangs') await new Promise<void>((go) => faults.held.push(go));
        if (faults.isClosed) return never();
        if (faults.state === 'refuses' && mode === 'readwrite') throw new Error('It is full.');
        const closesAt = mode === 'readwrite' && faults.closesAt;
        const cutShort: typeof work = async (records) => {
          connections.push(records['transaction'].db as unknown as IDBDatabase);
          const result = await work(records);
          if (closesAt === 'before the commit') throw new Error('The tab has closed.');
          return result;
        };
        const done: Promise<never> = browser.track(super.transact(mode, cutShort, canceled$));
        if (!closesAt) return done;
        await done.catch(() => null);
        faults.isClosed = true;
        return never();
      }
    }
    const storage = Object.create(browser.storage, {
      write: { value: (key, text) => faults.isClosed || browser.storage.write(key, text) },
    });
    const tab = await browser.openOtherTab(
      AGREES,
      { provide: BrowserStorage, useValue: storage },
      { provide: PlayDatabase, useFactory: () => new Database() },
    );
    const close = () => {
      faults.isClosed = true;
      tab.injector.get(ApplicationRef).destroy();
    };
    return { tab, faults, connections, close, player: await tab.sit('/turn-red') };
  }

  for (const seed of range(8)) {
    it(`keep each result that was shown, and none that was cleared, with seed ${seed}`, async () => {
      const random = seededRandom(seed);
      const pick = <T>(...choices: T[]) => choices[random(choices.length)];
      const tabs = [await openTab(), await openTab()];
      const story: string[] = [];
      let expected = { wins: [] as string[], rows: undefined as number | undefined };

      for (const step of range(25)) {
        const at = random(2);
        const { tab, faults, connections, player } = tabs[at];
        const deed = pick(
          'win',
          'win',
          'win',
          'redo',
          'clear',
          'import',
          'trouble',
          'trouble',
          'close',
        );
        const isHealthy = faults.state === 'healthy';
        const closesAt = isHealthy ? pick('', '', 'before the commit', 'after the commit') : '';
        story.push(`${at} ${faults.state} ${deed} ${closesAt}`);
        const takesEffect = isHealthy && closesAt !== 'before the commit';
        browser.storage.tellTabs();
        await browser.settle();

        if (deed === 'win') {
          await player.service.puzzles.open({ size: '3x4', board: 'c80' });
          faults.closesAt = closesAt;
          await player.play('A1');
          expected.wins.push(player.service.report().verdict?.id ?? 'no win');
        } else if (deed === 'redo') {
          await player.do('undo');
          await player.do('redo');
        } else if (deed === 'clear' && faults.state !== 'hangs') {
          faults.closesAt = closesAt;
          void tab.replacer.replace(isCountedIn(['turn-red']));
          if (takesEffect) expected.wins = [];
        } else if (deed === 'import' && faults.state !== 'hangs') {
          const [id, rows] = [`file-${step}`, 2 + step];
          const file = backupOf({
            settings: { version: 1, data: { rows } },
            statistics: { version: 2, data: [aPlay(id)] },
          });
          faults.closesAt = closesAt;
          let isOver = false;
          void importIn(tab.injector, file).finally(() => (isOver = true));
          while (!isOver && !faults.isClosed) await browser.settle();
          if (takesEffect) expected = { wins: [id], rows };
        } else if (deed === 'trouble') {
          faults.state = pick('healthy', 'hangs', 'refuses');
          if (faults.state !== 'hangs') for (const go of faults.held.splice(0)) go();
          if (random(2)) for (const connection of connections) connection.close();
        }
        await browser.settle();
        if (faults.closesAt || deed === 'close') {
          tabs[at].close();
          tabs[at] = await openTab();
        }
      }

      for (const { close } of tabs) close();
      const { tab } = await openTab();
      const wins = (await tab.log.all())
        .filter(({ result }) => result !== null)
        .map(({ id }) => id);
      const rows = JSON.parse(browser.storage.read('settings') ?? '{}').data?.rows;
      expect({ wins: wins.sort(), rows })
        .withContext(story.join('; '))
        .toEqual({ ...expected, wins: expected.wins.sort() });
      expect(tab.notices).toBe('');
    });
  }
});
