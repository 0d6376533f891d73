import { CLASSIC, expect, MINI, test, THREE_MOVES } from './support/test';

const SMALL = '#/turn-red?size=3x4&board=c80';

test('a link opens its puzzle, resumes on reload, and leaves the settings alone', async ({
  player,
}) => {
  await player.open(SMALL);
  await player.expectPlaces(/blue/, 'A1 B1 A2');
  await player.play('D3');
  await player.reload();
  await expect(player.text('Moves: 1')).toBeVisible();
  await player.open(SMALL);
  await player.expectTold(/You are on this puzzle already/);
  await player.button('New game').click();
  await player.answer('Quit game');
  await expect(player.squares).toHaveCount(100);
});

test('a link asks before it replaces a game in progress, and again after a reload', async ({
  player,
}) => {
  await player.open(THREE_MOVES);
  await player.play('A1');
  await player.open(SMALL, { asks: true });
  await player.answer('Keep playing');
  await expect(player.squares).toHaveCount(25);
  await expect(player.square('A1')).toBeFocused();
  await player.page.goto('about:blank');
  await player.open(SMALL, { asks: true });
  await player.settle();
  await player.reload();
  await player.answer('Quit game');
  await expect(player.squares).toHaveCount(12);
  await expect(player.square('A1')).toBeFocused();
});

test('Share copies the link of the starting puzzle', async ({ baseURL, context, page, player }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  for (const link of [THREE_MOVES, CLASSIC]) {
    await player.open(link);
    await player.play('A1');
    await player.more('Share');
    await player.expectTold('Link copied.');
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(baseURL + link);
  }
});

test('Share shows the link where the clipboard is refused', async ({ baseURL, page, player }) => {
  await page.addInitScript('navigator.clipboard.writeText = () => Promise.reject(new Error())');
  await player.open(MINI);
  await player.more('Share');
  await expect(player.control('textbox', 'Link')).toHaveValue(baseURL + MINI);
  await expect(player.control('textbox', 'Link')).toBeFocused();
});

test('Open puzzle names a fault and keeps the text', async ({ context, page, player }) => {
  await player.open();
  await player.more('Open puzzle');
  const field = player.control('textbox', 'Puzzle');
  await field.fill('110\n10\n000');
  await player.button('Open').click();
  await expect(field).toHaveAccessibleDescription('Row 2 has 2 squares, but row 1 has 3.');
  await context.grantPermissions(['clipboard-write']);
  await page.evaluate(() => navigator.clipboard.writeText('1'.repeat(1_100_000)));
  await field.press('ControlOrMeta+v');
  await expect(field).toHaveAccessibleDescription(/over 1 MB/);
  await expect(field).toHaveValue('110\n10\n000');
});
