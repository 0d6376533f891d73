import { expect, MINI, test, THREE_MOVES } from './support/test';

const WORKERS = '**/worker-*.js';
const NOT_WORKING =
  'The hint solver is not working right now. You can play on, and ask again later.';

test('par is exact at 32x32', async ({ player }) => {
  await player.open(`#/turn-red?size=32x32&board=${'f'.repeat(256)}`);
  await expect(player.text('Par: 428')).toBeVisible();
  await player.button('Hint').click();
  await player.expectTold(/428 moves to go/);
  await expect(player.focused).toBeInViewport();
});

test('Show odds puts the chances on the board and in the names', async ({ player }) => {
  await player.open(MINI);
  await player.button('Show odds').click();
  await expect(player.square('B2')).toHaveAccessibleName('B2, covered, 30%');
  await expect(player.square('B2').getByText('30%', { exact: true })).toBeVisible();
  await player.play('A1');
  await expect(player.square('A2')).toHaveAccessibleName('A2, covered, 100%');
});

test.describe('when a worker fails', () => {
  test.use({ expectedErrors: /Failed to load resource/ });

  test('the player is told, plays on, and can ask again', async ({ page, player }) => {
    await page.route(WORKERS, (route) => route.abort());
    await player.open(THREE_MOVES);
    await expect(player.notices).toContainText(NOT_WORKING);
    await player.play('A1');
    // Otherwise the first failure's words would pass for the answer to H.
    await player.expectSpoken(/9 blue left/);
    await player.keys('h');
    await player.expectSpoken(NOT_WORKING);
    await player.play('C3');
    await page.unroute(WORKERS);
    await player.keys('h');
    await player.expectHint('E4', '1 move to go.');
    await expect(player.text('Par: 3')).toBeVisible();
    await expect(player.notices).not.toContainText('not working');
  });
});

test('odds grow with the square and with the text size, and shade the sea', async ({
  page,
  player,
}) => {
  const style = (place: string, name: string) =>
    player
      .square(place)
      .evaluate(
        (square, property) =>
          getComputedStyle(
            property === 'font-size' ? square.lastElementChild : square,
          ).getPropertyValue(property),
        name,
      );
  const fontSize = async () => parseFloat(await style('B2', 'font-size'));
  await player.arriveWithSettings({ squareSize: 96 });
  await player.open(MINI);
  await player.button('Show odds').click();
  await player.expectTold(/Odds shown/);
  expect(await style('B2', 'background-color')).not.toBe(await style('A1', 'background-color'));
  const large = await fontSize();
  await page.setViewportSize({ width: 320, height: 640 });
  const small = await fontSize();
  await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  expect(small).toBeGreaterThanOrEqual(13);
  expect(Math.min(large, await fontSize())).toBeGreaterThan(small * 1.2);
});
