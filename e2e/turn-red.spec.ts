import { expect, test, THREE_MOVES } from './support/test';

test.beforeEach(({ player }) => player.open(THREE_MOVES));

test('is won by mouse, and then ignores presses', async ({ player }) => {
  await player.play('A1');
  await player.expectTold('A1, red. 9 blue left.');
  await expect(player.text('Par: 3')).toBeVisible();
  await player.play('C3', 'E4');
  await player.expectResult('E4, red. You won in 3 moves. That is par! No hints used.');
  await expect(player.text('You won in 3 moves')).toBeVisible();
  await player.play('B2');
  await player.expectResult(
    'You won in 3 moves. That is par! No hints used. New game deals another.',
  );
  await player.expectPlaces(/blue/, '');
});

test('is won by keyboard alone', async ({ player }) => {
  await player.tabTo(player.square('A1'));
  await player.keys('Enter', 'ArrowDown', 'ArrowDown', 'ArrowRight', 'ArrowRight', 'Space');
  await player.keys('End', 'ArrowDown', 'Enter');
  await expect(player.text('You won in 3 moves')).toBeVisible();
  await expect(player.square('E4')).toBeFocused();
});

test('presses once for a held key', async ({ page, player }) => {
  await player.square('A1').focus();
  for (let repeats = 0; repeats < 4; repeats++) await page.keyboard.down('Space');
  await player.expectTold('A1, red. 9 blue left.');
  await expect(player.text('Moves: 1')).toBeVisible();
});

test('undoes and redoes by button and by key, leaving focus where it is', async ({ player }) => {
  await player.play('A1', 'B5');
  for (const [key, moves] of [
    ['Control+z', 1],
    ['Meta+z', 0],
    ['Control+y', 1],
    ['Control+Shift+z', 2],
    ['u', 1],
    ['Meta+Shift+z', 2],
  ] as const) {
    await player.keys(key);
    await expect(player.text(`Moves: ${moves}`)).toBeVisible();
  }
  await expect(player.square('B5')).toBeFocused();
  await player.button('Undo').click();
  await player.expectTold('Undid B5, red. 9 blue left.');
  await player.keys('Enter', 'Enter');
  await player.expectTold('Nothing to undo.');
  await expect(player.button('Undo')).toBeDisabled();
  await expect(player.button('Undo')).toBeFocused();
});

test('asks before a new game drops one in progress', async ({ player }) => {
  await player.play('A1');
  await player.button('New game').dblclick();
  await expect(player.dialog).toHaveAccessibleName('Quit this TurnRed game?');
  await player.escape();
  await player.button('New game').click();
  await player.answer('Keep playing');
  await expect(player.text('Moves: 1')).toBeVisible();
  await player.button('New game').click();
  await player.answer('Quit game');
  await expect(player.squares).toHaveCount(100);
  await expect(player.text('Moves: 0')).toBeVisible();
  await expect(player.button('New game')).toBeFocused();
});

test('a pressed tile and its neighbors turn over, even for a click just beside it', async ({
  page,
  player,
}) => {
  const { x, y, width } = await player.square('A1').boundingBox();
  await page.evaluate(
    `window.turned = []; Element.prototype.animate = function () { turned.push(this.textContent) }`,
  );
  await page.mouse.click(x + width + 1, y + 30);
  await expect(player.text('Moves: 1')).toBeVisible();
  await expect
    .poll(() => page.evaluate('turned.map((name) => name.slice(0, 2))'))
    .toEqual(['A1', 'B1', 'A2']);
});

test('outlines the squares that a press would flip', async ({ page, player }) => {
  await player.square('A2').hover();
  await expect(page.locator('.outlined[role=gridcell]')).toHaveText([/A1/, /A2/, /B2/, /A3/]);
});

test('keeps focus through a double click on an answer', async ({ page, player }) => {
  await page.clock.install();
  await player.reload();
  await player.play('A1');
  await player.button('New game').click();
  await player.settle();
  await player.holdClock();
  await player.button('Quit game').dblclick({ delay: 30 });
  await page.clock.resume();
  await expect(player.dialog).toHaveCount(0);
  await expect(player.button('New game')).toBeFocused();
  await expect(player.text('Moves: 0')).toBeVisible();
});

test('a double click on a level opens it, and presses nothing', async ({ page, player }) => {
  await page.getByRole('link', { name: 'Levels' }).click();
  await page
    .getByRole('option', { name: /^Level 15,/ })
    .first()
    .dblclick({ delay: 150 });
  await expect(player.squares).toHaveCount(25);
  await expect(player.text('Moves: 0')).toBeVisible();
});
