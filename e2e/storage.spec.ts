import { readFileSync } from 'node:fs';
import { Player } from './support/player';
import { expect, MINI, test, THREE_MOVES } from './support/test';

const FROZEN = JSON.parse(
  readFileSync(new URL('samples/storage-v1.json', import.meta.url), 'utf8'),
);

test('a reload resumes both games, with undo and redo', async ({ player }) => {
  await player.open(MINI);
  await player.play('A1', 'B1');
  await player.open(THREE_MOVES);
  await player.play('A1', 'C3');
  await player.button('Undo').click();
  await player.reload();
  await player.button('Redo').click();
  await player.expectTold('Redid C3, red. 4 blue left.');
  await player.open('#/battleship');
  await expect(player.text('Clicks: 2')).toBeVisible();
  await expect(player.square('A1')).toHaveAccessibleName('A1, vertical ship');
});

test('what version 1 stored opens whole', async ({ page, player }) => {
  await player.arriveWith(FROZEN);
  await page.clock.setFixedTime('2026-12-25T12:00:00');
  await player.open();
  await expect(page).toHaveURL(/turn-red\/daily$/);
  await expect(player.text('Moves: 2')).toBeVisible();
  await expect(player.square('Alfa 1')).toHaveCSS('width', '60px');
  await player.button('Redo').click();
  await player.expectTold('Redid Echo 5, green. Also Echo 4 green, Delta 5 green. 11 purple left.');
  await player.open('#/battleship');
  await player.expectPlaces(/water|battleship/, 'Alfa 1 Echo 5 Foxtrot 5 Juliett 10');
  await player.showStatistics();
  await expect(player.dialog).toContainText(/3x4\s*Played: 1\s*Won: 1\s*Perfect: 1/);
});

test('two tabs share settings and results, and erase neither', async ({ context, player }) => {
  const other = new Player(await context.newPage());
  // A tab in the background draws one frame a second.
  const inFront = (tab: Player) => tab.page.bringToFront().then(() => tab);
  await (await inFront(player)).open(THREE_MOVES);
  await player.openOptions();
  await player.control('textbox', 'Goal color').fill('green');
  await (await inFront(other)).open(MINI);
  await other.openOptions();
  await other.control('slider', 'Square size').fill('50');
  await (await inFront(player)).answer('OK');
  await (await inFront(other)).answer('OK');
  await inFront(player);
  await expect(player.square('E1')).toHaveCSS('width', '50px');
  await expect(player.square('E1')).toHaveAccessibleName('E1, green');

  await player.play('A1', 'C3', 'E4');
  await player.expectResult(/You won/);
  await (await inFront(other)).play('A1', 'A2', 'A4', 'B4');
  await (await inFront(player)).showStatistics();
  await expect(player.dialog.getByText('Won: 1')).toHaveCount(2);
});

for (const [trouble, script] of Object.entries({
  blocked: `Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError') } })`,
  full: `for (let size = 2 ** 22; size >= 1; size /= 2) try { localStorage.filler = (localStorage.filler ?? '') + 'x'.repeat(size) } catch {}`,
})) {
  test(`with storage ${trouble}, it plays on and says so once`, async ({ page, player }) => {
    await page.addInitScript(script);
    await player.open(THREE_MOVES);
    await expect(player.notices).toContainText('Gridplay cannot save');
    await player.button('Dismiss').click();
    await player.openOptions();
    await player.control('textbox', 'Goal color').fill('green');
    await player.answer('OK');
    await player.play('A1', 'C3', 'E4');
    await player.expectResult(/E4, green. You won/);
    await expect(player.notices).not.toContainText('cannot save');
  });
}
