import { devices } from '@playwright/test';
import { expect, MINI, test, THREE_MOVES } from './support/test';

test.use(devices['Moto G4']);

test('both games are won by touch, with options and questions', async ({ player }) => {
  await player.open(THREE_MOVES);
  await player.button('Options').tap();
  await player.button('Orange and blue').tap();
  await player.button('OK').tap();
  await player.square('A1').tap();
  await player.button('Ask the board').tap();
  await player.button('This row').tap();
  await player.expectTold('Row 1: A to E orange.');
  await player.button('Ask the board').tap();
  for (const place of ['C3', 'E4']) await player.square(place).tap();
  await expect(player.text('You won in 3 moves')).toBeVisible();

  await player.open(MINI);
  for (const place of ['A1', 'A2', 'A4', 'B4']) await player.square(place).tap();
  await expect(player.text('You won in 4 clicks')).toBeVisible();
});

test('quick taps all count, and neither zoom nor select', async ({ page, player }) => {
  await player.open();
  const { x, y } = await player.square('E5').boundingBox();
  for (let tap = 0; tap < 4; tap++) await page.touchscreen.tap(x + 10, y + 10);
  await expect(player.text('Moves: 4')).toBeVisible();
  expect(await page.evaluate(() => [visualViewport.scale, String(getSelection())])).toEqual([
    1,
    '',
  ]);
});

test('a drag from a square scrolls, and presses nothing', async ({ player }) => {
  await player.arriveWithSettings({ rows: 32, columns: 32 });
  await player.open();
  const { x, y } = await player.square('J5').boundingBox();
  await player.swipe(x + 10, y + 10, -200, 0);
  await expect(player.square('A5')).not.toBeInViewport();
  await expect(player.text('Moves: 0')).toBeVisible();
});

test('a tap near the edge of the window does not move the board', async ({ page, player }) => {
  await page.setViewportSize({ width: 740, height: 360 });
  await player.open();
  const { x, y } = await player.square('E4').boundingBox();
  await page.touchscreen.tap(x + 10, y + 10);
  await player.expectTold(/E4/);
  await player.stillness();
  expect((await player.square('E4').boundingBox()).y).toBe(y);
  await expect(page.locator('#message')).toBeInViewport();
});

test('a finger that scrolls over a slider changes nothing, and one that drags or taps it does', async ({
  page,
  player,
}) => {
  await player.open();
  await player.openOptions();
  const rows = player.control('slider', 'Rows');
  const along = async (share: number) => {
    // The last swipe may still be scrolling the dialog.
    await page.waitForFunction(
      async (slider) => {
        slider.scrollIntoView({ block: 'center' });
        const { y } = slider.getBoundingClientRect();
        for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
        return slider.getBoundingClientRect().y === y;
      },
      await rows.elementHandle(),
    );
    const { x, y, width, height } = await rows.locator('..').boundingBox();
    return [x + width * share, y + height / 2] as const;
  };
  await page.touchscreen.tap(...(await along(0.5)));
  await expect(rows).toHaveValue('17');
  for (const share of [0.05, 0.5, 0.9]) {
    for (const [right, down] of [
      [0, -80],
      [25, 80],
      [-40, -60],
    ]) {
      await player.swipe(...(await along(share)), right, down);
      await expect(rows).toHaveValue('17');
    }
  }
  await player.swipe(...(await along(0.27)), 170, 5);
  await expect(rows).toHaveValue('32');
});
