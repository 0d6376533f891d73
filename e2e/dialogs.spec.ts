import { expect, test, THREE_MOVES } from './support/test';

test.beforeEach(async ({ player }) => {
  await player.open(THREE_MOVES);
  await player.play('A1');
});

test('keys typed ahead open one dialog, and play nothing behind it', async ({ page, player }) => {
  await player.keys('?', 'Escape', '?', 'n', 'Enter', 'Control+z');
  await player.settle();
  await expect(page.getByRole('dialog')).toHaveAccessibleName('TurnRed help');
  await player.escape();
  await expect(player.text('Moves: 1')).toBeVisible();
  await expect(player.square('A1')).toBeFocused();
});

test('no key reaches the board while a dialog is still loading', async ({ page, player }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/chunk-*.js', (route) => held.then(() => route.continue()));
  await player.keys('h', 'n', 'Enter', 'u');
  await expect(player.square('C3')).toHaveAccessibleName(/hint/);
  release();
  await expect(player.button('Keep playing')).toBeFocused();
  await player.answer('Keep playing');
  await expect(player.text('Moves: 1')).toBeVisible();
});

test('Ctrl+Z does nothing behind Options, even after a click outside it', async ({
  page,
  player,
}) => {
  await player.openOptions();
  await page.mouse.click(20, 400);
  await player.keys('Control+z');
  await player.answer('Cancel');
  await expect(player.text('Moves: 1')).toBeVisible();
});

test('the page behind is inert, and the dialog owns the announcements', async ({
  page,
  player,
}) => {
  await player.keys('?');
  await expect(page.locator('app-root')).toHaveAttribute('inert');
  const region = await page.locator('body > [aria-live]').getAttribute('id');
  await expect(player.dialog).toHaveAttribute('aria-owns', region);
  await player.escape();
  await expect(page.locator('app-root')).not.toHaveAttribute('inert');
});

test('a dialog does not wrap the page in a node that a screen reader would see come and go', async ({
  page,
  player,
}) => {
  const session = await page.context().newCDPSession(page);
  const { result } = await session.send('Runtime.evaluate', { expression: 'document.body' });
  await player.keys('?');
  await expect(page.locator('app-root')).toHaveAttribute('inert');
  const { nodes } = await session.send('Accessibility.getPartialAXTree', {
    objectId: result.objectId,
    fetchRelatives: false,
  });
  expect(nodes.map(({ ignored }) => ignored)).toEqual([true]);
});

test('Back cancels a dialog, and a closed one leaves no step in the history', async ({
  page,
  player,
}) => {
  await page.getByRole('link', { name: 'Battleship' }).click();
  await expect(player.text('Clicks: 0')).toBeVisible();
  await player.play('A1');
  await player.keys('n');
  await player.settle();
  await page.goBack();
  await expect(player.dialog).toHaveCount(0);
  await expect(player.text('Clicks: 1')).toBeVisible();
  await player.keys('?');
  await player.escape();
  await page.goBack();
  await expect(player.text('Moves: 1')).toBeVisible();
});

test('Back answers a link’s question with Keep playing, for good', async ({ page, player }) => {
  await player.open('#/turn-red?size=3x4&board=c80', { asks: true });
  await player.settle();
  await page.goBack();
  await expect(page).toHaveURL(/#\/turn-red$/);
  await expect(player.dialog).toHaveCount(0);
  await expect(player.squares).toHaveCount(25);
});

test('Keep playing returns to Open puzzle with the text, and Quit game asks no more', async ({
  player,
}) => {
  await player.more('Open puzzle');
  await player.control('textbox', 'Puzzle').fill('##..\n#...\n....');
  await player.answer('Open');
  await player.answer('Keep playing');
  await expect(player.control('textbox', 'Puzzle')).toHaveValue('##..\n#...\n....');
  await player.answer('Open');
  await player.answer('Quit game');
  await expect(player.squares).toHaveCount(12);
  await expect(player.dialog).toHaveCount(0);
});
