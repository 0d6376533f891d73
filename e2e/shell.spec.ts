import { expect, test } from './support/test';

test('opens on TurnRed, with landmarks, a heading and a title', async ({ page, player }) => {
  await player.open();
  await expect(page).toHaveURL(/#\/turn-red$/);
  await expect(page).toHaveTitle('TurnRed - Gridplay');
  await expect(page.getByRole('main').getByRole('heading', { level: 1 })).toHaveText('TurnRed');
  await expect(page.getByRole('navigation', { name: 'Games' }).getByRole('link')).toHaveText([
    'TurnRed',
    'Battleship',
    'Sonar',
  ]);
  await expect(player.squares).toHaveCount(100);
});

test('keeps both games in progress, and moves focus to the new heading', async ({
  page,
  player,
}) => {
  await player.open();
  await player.play('B2');
  await expect(player.text('Moves: 1')).toBeVisible();
  const board = await player.names();
  await page.getByRole('link', { name: 'Battleship' }).click();
  await expect(page).toHaveTitle('Battleship - Gridplay');
  await expect(page.getByRole('heading', { name: 'Battleship' })).toBeFocused();
  await player.play('A1');
  await page.goBack();
  await expect(player.text('Moves: 1')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'TurnRed' })).toBeFocused();
  expect(await player.names()).toEqual(board);
  await page.goForward();
  await expect(player.text('Clicks: 1')).toBeVisible();
});

test('offers the games at an unknown route', async ({ page, player }) => {
  await page.goto('./#/chess');
  await expect(page.getByRole('heading')).toHaveText('Page not found');
  await page.getByRole('link', { name: 'Play Battleship' }).click();
  await expect(player.squares).toHaveCount(16);
});

test('follows the system theme, unless Options says otherwise', async ({ page, player }) => {
  const body = page.locator('body');
  await player.open();
  await expect(body).toHaveCSS('background-color', 'rgb(247, 246, 242)');
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(body).toHaveCSS('background-color', 'rgb(18, 20, 27)');
  await player.openOptions();
  await player.control('radio', 'Light').check();
  await expect(body).toHaveCSS('background-color', 'rgb(247, 246, 242)');
});

test.describe('with JavaScript off', () => {
  test.use({ javaScriptEnabled: false });

  test('says what it needs', async ({ page }) => {
    await page.goto('./');
    await expect(page.getByRole('heading')).toHaveText('Gridplay needs JavaScript');
  });
});

test('takes a key in the instant that another game is put on the page', async ({
  page,
  player,
}) => {
  await player.open();
  await page.evaluate(() =>
    new MutationObserver(() =>
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'Tab', bubbles: true })),
    ).observe(document.querySelector('main'), { childList: true }),
  );
  await page.getByRole('link', { name: 'Battleship' }).press('Enter');
  await player.keys('Tab');
  await expect(player.squares).toHaveCount(16);
});
