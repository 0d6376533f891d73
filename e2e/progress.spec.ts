import { readFileSync } from 'node:fs';
import { Player } from './support/player';
import { expect, test, THREE_MOVES } from './support/test';

const FROZEN = readFileSync(new URL('samples/backup-v1.json', import.meta.url), 'utf8');

async function importFile(player: Player, buffer: Buffer) {
  const chooser = player.page.waitForEvent('filechooser');
  await player.more('Import');
  await (await chooser).setFiles({ name: 'backup.json', mimeType: 'application/json', buffer });
}

test('Statistics counts a win once, keeps help out of the best, and asks before clearing', async ({
  player,
}) => {
  await player.open(THREE_MOVES);
  await player.play('B2', 'B2', 'A1', 'C3', 'E4');
  await player.expectTold(/You won in 5 moves/);
  await player.keys('u', 'Enter');
  await player.expectTold(/You won in 5 moves/);
  await player.open(THREE_MOVES);
  await player.button('Hint').click();
  await player.expectTold(/Hint/);
  await player.play('A1', 'C3', 'E4');
  await player.expectTold(/You won in 3 moves/);

  await player.more('Statistics');
  await expect(player.dialog.getByRole('listitem')).toHaveText([
    'Played: 2',
    'Won: 2',
    'Perfect: 0',
    'Best: 5',
    'Average: 4',
  ]);
  await expect(player.dialog.getByRole('table').getByRole('cell')).toHaveText([
    '5',
    'None',
    '3',
    'Used',
  ]);
  await player.button('Clear statistics').click();
  await player.answer('Keep statistics');
  await expect(player.dialog).toContainText('Played: 2');
  await player.button('Clear statistics').click();
  await player.answer('Clear');
  await expect(player.dialog.getByText('No games played yet.')).toHaveCount(2);
  await expect(player.button('Clear statistics')).toBeFocused();
});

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
    await player.expectTold(/You won in 4 clicks/);
    await page.clock.setFixedTime('2026-12-26T09:30:00Z');
    await player.more('Daily puzzle');
    await expect(player.text('Clicks: 0')).toBeVisible();
    for (const square of await player.squares.all()) await square.click();
    await player.more('Statistics');
    await expect(player.dialog.getByText(/Daily streak/)).toHaveText([
      'Daily streak: 0 days',
      'Daily streak: 2 days',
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
    'It will replace your settings, TurnRed game, Battleship game, and statistics.',
  );
  await elsewhere.answer('Replace');
  await elsewhere.button('Redo').click();
  await elsewhere.expectTold('Redid C3, green. 4 blue left.');
  const [here, there] = [await player.stored(), await elsewhere.stored()];
  for (const key of ['gridplay.battleship', 'gridplay.statistics'])
    expect(there[key]).toBe(here[key]);
  await elsewhere.page.close();
});

test('Import changes nothing on an error or on Cancel', async ({ player }) => {
  await player.open('#/battleship');
  await player.open(THREE_MOVES);
  await player.expectTold(/Puzzle opened/);
  const stored = await player.stored();
  for (const [text, fault] of [
    [FROZEN.replace('"result":1', '"result":"one"'), 'entry 1'],
    ['a,b\n1,2', 'not valid JSON'],
    [FROZEN.padEnd(5_300_000), 'over 5 MB'],
  ]) {
    await importFile(player, Buffer.from(text));
    await expect(player.notices).toContainText(new RegExp(`Nothing was imported.*${fault}`));
  }
  await importFile(player, Buffer.from(`\ufeff${FROZEN}`, 'utf16le'));
  await player.answer('Cancel');
  expect(await player.stored()).toEqual(stored);
});

test('help on a daily puzzle still counts when it is dealt again', async ({ player }) => {
  await player.open();
  await player.more('Daily puzzle');
  await expect(player.text('Daily')).toBeVisible();
  await player.more('Show solution');
  await player.expectTold(/Solution shown/);
  const solution = await player.places(/press/);
  await player.button('New game').click();
  await player.more('Daily puzzle');
  await player.play(...solution);
  await player.more('Statistics');
  await expect(player.dialog.getByRole('listitem')).toHaveText([
    'Played: 1',
    'Won: 1',
    'Perfect: 0',
    'Best: none',
    /Average/,
  ]);
});

test('a win counts at once, and is perfect once a slow solver answers', async ({
  page,
  player,
}) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/worker-*.js', (route) => held.then(() => route.continue()));
  await player.open(THREE_MOVES);
  await player.play('A1', 'C3', 'E4');
  await player.expectTold('E4, red. You won in 3 moves. No hints used.');
  await player.more('Statistics');
  await expect(player.dialog).toContainText('Won: 1');
  release();
  await expect(player.dialog).toContainText('Perfect: 1');
});
