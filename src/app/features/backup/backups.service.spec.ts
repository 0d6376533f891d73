import version1 from '../../../../e2e/samples/backup-v1.json';
import version2 from '../../../../e2e/samples/backup-v2.json';
import battles from '../../../../e2e/samples/battles-v3.json';
import { range } from '../../board/geometry';
import { aPlay } from '../../engine/play-log/play.testing';
import { PLAYS_FORMAT } from '../../engine/play-log/plays-format';
import { SettingsService } from '../../preferences/settings.service';
import { FakeBrowser } from '../../shell/browser.testing';
import { Page } from '../../shell/page.testing';
import { THREE_MOVES } from '../../shell/tab.testing';
import { MAX_BACKUP_BYTES, readBackup, writeBackup } from './backup-file';

const [V1, V2] = [version1, version2].map((backup) => JSON.stringify(backup));

describe('Import', () => {
  const browser = new FakeBrowser();
  const page = new Page(browser);
  const everything = async () => [
    page.squares,
    browser.storage.entries,
    await browser.tab.log.all(),
  ];

  beforeEach(async () => {
    await page.open(THREE_MOVES);
    await page.play('A1');
  });

  it('changes nothing on an error or on Cancel', async () => {
    const before = await everything();
    const megabyte = new Blob([' '.repeat(1_000_000)]);
    for (const [content, fault] of [
      [[V1.replace('"result":1', '"result":"one"')], 'entry 1'],
      [['a,b\n1,2'], 'not valid JSON'],
      [[V1, ...range(100).map(() => megabyte)], 'over 100 MB'],
    ] as const) {
      await page.import(...content);
      expect(browser.tab.notices).toMatch(`^Nothing was imported.*${fault}`);
    }
    await page.import(Uint16Array.from(`\ufeff${V1}`, (character) => character.charCodeAt(0)));
    await page.answer('Cancel');
    expect(await everything()).toEqual(before);
    expect(browser.tab.notices).toBe('');
  });

  it('keeps the statistics of a game that the file is too old to know', async () => {
    const sonar = aPlay('won', { game: 'sonar', size: '6x6', rules: 'easy' });
    for (const play of [sonar, aPlay('dropped')]) await browser.tab.log.record(play);
    await page.import(V2);
    await page.answer('Replace');
    const ids = (await browser.tab.log.all()).map(({ id }) => id);
    expect([ids.includes('won'), ids.includes('dropped')]).toEqual([true, false]);
  });

  it('leaves Speak aloud on, in its language', async () => {
    const settings = browser.tab.injector.get(SettingsService);
    settings.save({ speakAloud: true, language: 'en' });
    await page.import(
      writeBackup([{ format: settings.format, value: { theme: 'dark', language: 'de' } }]),
    );
    await page.answer('Replace');
    expect(settings.saved).toEqual(
      jasmine.objectContaining({ speakAloud: true, language: 'en', theme: 'dark' }),
    );
  });

  for (const [trouble, cause] of Object.entries({
    'storage is full': () => (browser.storage.trouble = 'full'),
    'the database is blocked': () => (browser.transactionsLeft = 0),
  })) {
    it(`changes nothing when ${trouble}, and says so`, async () => {
      const before = await everything();
      await page.import(V2);
      cause();
      await page.answer('Replace');
      expect(browser.tab.spoken).toMatch(/^Nothing was imported.*blocked or full/);
      browser.transactionsLeft = Infinity;
      expect(await everything()).toEqual(before);
    });
  }

  it('puts the daily puzzle of a version 1 backup in its own slot', async () => {
    await page.import(V1);
    await page.answer('Replace');
    expect([page.address, page.counters[0]]).toEqual(['/turn-red/daily', 'Moves: 2']);
    expect(await browser.tab.log.all()).toHaveSize(3);
  });

  it('takes all of a version 2 backup, which Export then gives back', async () => {
    await page.import(V2);
    await page.answer('Replace');
    expect(browser.tab.told).toMatch(/^Imported your settings, .* and statistics\.$/);
    expect(page.places(/press/)).toBe('Charlie 3 Echo 4');
    const battle = JSON.parse(battles['under way against Hard']);
    expect(JSON.parse(await page.export())).toEqual({
      ...version2,
      parts: {
        ...version2.parts,
        'battleship.versus': battle,
        'battleship.links': { version: 3, data: { battles: [], draft: [] } },
        'turn-red.lessons': { version: 1, data: [] },
        'sonar.lessons': { version: 1, data: [] },
        'sonar.daily': { version: 1, data: [] },
        sonar: { version: 1, data: null },
      },
    });
  });

  it('moves an export to a clean profile', async () => {
    const before = [page.squares, await browser.tab.log.all()];
    const file = await page.export();
    browser.useCleanProfile();
    await page.open('/turn-red');
    await page.import(file);
    await page.answer('Replace');
    expect([page.squares, await browser.tab.log.all()]).toEqual(before);
  });
});

describe('a backup of 50,000 plays', () => {
  it('is far below the size limit, and is read whole', () => {
    const value = range(50_000).map((order) =>
      aPlay(`1kq3v9z8m${order}`, { order: 1.8e12 + order }),
    );
    const text = writeBackup([{ format: PLAYS_FORMAT, value }]);
    expect(text.length).toBeLessThan(MAX_BACKUP_BYTES / 10);
    const backup = readBackup(new TextEncoder().encode(text), [PLAYS_FORMAT]);
    expect('value' in backup && writeBackup(backup.value) === text).toBeTrue();
  });
});
