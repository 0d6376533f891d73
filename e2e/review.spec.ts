import { CLASSIC, expect, test, THREE_MOVES } from './support/test';

test('Review works in its real worker, and has one entry in the history, under a dialog too', async ({
  page,
  player,
}) => {
  await player.open(CLASSIC);
  await player.open(THREE_MOVES);
  await player.play('A1', 'B2', 'C3', 'B2', 'E4');
  await player.button('Review').dblclick();
  await player.expectSpoken(/Pressing B2 twice wasted 2/);
  await player.keys('.', '.');
  await player.expectTold('Move 2: B2 was the first that led away. 3 moves left.');

  await player.keys('?');
  await player.escape();
  await expect(player.text('Step: 2/5')).toBeVisible();
  await page.goBack();
  await player.expectResult(/^Review closed/);

  await player.keys('v');
  await expect(player.text('Step: 0/5')).toBeVisible();
  await page.getByRole('link', { name: 'Free play' }).click();
  await player.expectResult(/^Review closed/);

  await player.button('Review').click();
  await expect(page).toHaveURL(/#review$/);
  await player.reload();
  await expect(player.text('You won in 5 moves')).toBeVisible();
});

test('Close review takes its entry out of the history', async ({ page, player }) => {
  await player.open('#/battleship?seed=12345');
  await player.play('B1', 'A1', 'A2', 'A4', 'B4');
  const place = () => page.evaluate('navigation.currentEntry.index');
  const before = await place();
  await player.button('Review').click();
  await player.button('Next step').click();
  await player.expectTold(/^Click 1: B1, water, \d+% chance/);
  await player.button('Close review').click();
  await expect.poll(place).toBe(before);
  await expect(page).toHaveURL(/#\/battleship$/);
});
