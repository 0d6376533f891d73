import { readFileSync } from 'node:fs';
import { range } from '../src/app/board/geometry';
import { aPlay } from '../src/app/engine/play-log/play.testing';
import { Player } from './support/player';
import { expect, test, THREE_MOVES } from './support/test';

async function importFile(player: Player, buffer: Buffer) {
  const chooser = player.page.waitForEvent('filechooser');
  await player.more('Import');
  await (await chooser).setFiles({ name: 'backup.json', mimeType: 'application/json', buffer });
}

test.describe('far from UTC', () => {
  test.use({ timezoneId: 'Pacific/Kiritimati' });

  test('the daily puzzle follows the local date, not the settings, and makes a streak', async ({
    page,
    player,
  }) => {
    await player.arriveWithSettings({ rows: 3, columns: 3, shuffleMoves: 2, fleet: 'classic' });
    await page.clock.setFixedTime('2026-12-24T10:30:00Z');
    await player.open();
    await player.more('Daily puzzle');
    await player.expectPlaces(/blue/, 'B1 C1 D2 D3 E3 C4 D4 E4 A5 C5 D5 E5');

    await player.open('#/battleship');
    await player.more('Daily puzzle');
    await player.play('B1', 'C1', 'D1', 'D2');
    await player.expectResult(/You won in 4 clicks/);
    await page.clock.setFixedTime('2026-12-26T09:30:00Z');
    await player.more('Daily puzzle');
    await expect(player.text('Clicks: 0')).toBeVisible();
    for (const square of await player.squares.all()) await square.click();
    await player.showStatistics();
    await expect(player.dialog.getByText(/Daily streak/)).toHaveText([
      'Daily streak: 2 days',
      'Daily streak: 0 days',
      'Daily streak: 0 days',
    ]);
  });
});

test('Export, then Import in a clean profile, moves everything', async ({
  baseURL,
  browser,
  page,
  player,
}) => {
  await player.arriveWithSettings({ goalColor: '#00aa00' });
  await player.open('#/battleship');
  await player.play('A1');
  await player.open(THREE_MOVES);
  await player.play('A1', 'C3');
  await player.keys('u');
  const download = page.waitForEvent('download');
  await player.more('Export');
  const file = readFileSync(await (await download).path());

  const elsewhere = new Player(await browser.newPage({ baseURL }));
  await elsewhere.open();
  await importFile(elsewhere, file);
  await expect(elsewhere.dialog).toContainText(
    'It will replace your settings, TurnRed daily puzzles, TurnRed game, TurnRed levels, TurnRed lessons, Battleship daily puzzles, Battleship game, Battleship battle, battles by link, Sonar daily puzzles, Sonar lessons, and statistics.',
  );
  await elsewhere.answer('Replace');
  await elsewhere.button('Redo').click();
  await elsewhere.expectTold('Redid C3, green. 4 blue left.');
  const [here, there] = [await player.stored(), await elsewhere.stored()];
  expect(JSON.parse(there['gridplay.battleship']).data).toEqual(
    JSON.parse(here['gridplay.battleship']).data,
  );
  expect(await elsewhere.plays()).toEqual(await player.plays());
  expect(await elsewhere.plays()).toHaveLength(2);
  await elsewhere.page.close();
});

test('50,000 plays of release 1 come over, and go through Export and Import whole', async ({
  baseURL,
  browser,
  page,
  player,
}) => {
  test.setTimeout(180_000);
  // Short ids: with real ones, this many would not fit in localStorage.
  const plays = range(50_000).map((index) => ({
    id: index.toString(36),
    game: 'turn-red',
    size: '5x5',
    result: 9,
    helped: true,
    perfect: false,
    daily: null,
  }));
  await player.arriveWith({ 'gridplay.statistics': JSON.stringify({ version: 1, data: plays }) });
  await player.open();
  // Interrupts the move.
  await expect.poll(() => page.evaluate(() => indexedDB.databases())).toHaveLength(1);
  await player.reload();
  const download = page.waitForEvent('download', { timeout: 90_000 });
  await player.more('Export');
  const file = readFileSync(await (await download).path());
  expect((await player.stored())['gridplay.statistics']).toBeUndefined();

  const elsewhere = new Player(await browser.newPage({ baseURL }));
  await elsewhere.open();
  await importFile(elsewhere, file);
  await elsewhere.answer('Replace');
  await expect(elsewhere.page.locator('#message')).toContainText('Imported', { timeout: 90_000 });
  await elsewhere.showStatistics();
  await expect(elsewhere.dialog).toContainText('Played: 50000', { timeout: 30_000 });
  await elsewhere.page.close();
});

test('a win counts though its tab closes before the database has it', async ({
  context,
  page,
  player,
}) => {
  await page.addInitScript(
    `indexedDB.open = () => Object.setPrototypeOf(new EventTarget(), IDBOpenDBRequest.prototype)`,
  );
  await player.open('#/turn-red/levels/classic/1');
  await player.play('B2');
  await player.expectResult(/3 stars/);
  await page.close();
  const later = await context.newPage();
  await later.goto('#/turn-red/levels');
  await expect(later.getByRole('option').first()).toHaveAccessibleName(/3 stars/);
});

for (const [moment, interrupt, rows, played] of [
  [
    'before',
    'IDBObjectStore.prototype.put = () => { location.reload(); throw new Error() }',
    10,
    1,
  ],
  [
    'after',
    `const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, text) {
      if (key === 'gridplay.trial') return setItem.call(this, key, text);
      location.reload();
      throw new Error();
    }`,
    4,
    2,
  ],
] as const) {
  test(`a reload just ${moment} an import’s commit leaves all of one or the other`, async ({
    page,
    player,
  }) => {
    const parts = {
      settings: { version: 1, data: { rows: 4 } },
      statistics: { version: 2, data: [aPlay('a'), aPlay('b')] },
    };
    await player.open(THREE_MOVES);
    await player.play('A1', 'C3', 'E4');
    await expect.poll(() => player.plays()).toMatchObject([{ perfect: true }]);
    await importFile(
      player,
      Buffer.from(JSON.stringify({ kind: 'gridplay-backup', version: 2, parts })),
    );
    await expect(player.dialog).toBeVisible();
    await page.evaluate(`(() => { ${interrupt} })()`);
    await Promise.all([page.waitForEvent('load'), player.button('Replace').click()]);
    await player.showStatistics();
    await expect(player.dialog).toContainText(`Played: ${played}`);
    await player.answer('Close');
    await player.button('New game').click();
    await expect(player.squares).toHaveCount(rows * 10);
  });
}

test('two tabs that play at once lose no play', async ({ context, player }) => {
  test.slow();
  const other = new Player(await context.newPage());
  const playRounds = async (tab: Player, route: string) => {
    await tab.open(route);
    await tab.square('A1').focus();
    for (let round = 0; round < 10; round++) {
      await tab.keys('Enter', 'n');
      await tab.answer('Quit game');
    }
  };
  await Promise.all([playRounds(player, '#/turn-red'), playRounds(other, '#/battleship')]);
  await expect.poll(async () => (await player.plays()).length).toBe(20);
});
