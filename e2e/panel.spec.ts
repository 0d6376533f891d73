import type { Page } from '@playwright/test';
import { expect, test } from './support/test';

const panelOf = (page: Page) => page.locator('.panel');
const placeOf = async (page: Page) => {
  const { x, y } = await panelOf(page).boundingBox();
  return [Math.round(x), Math.round(y)];
};

test.use({ viewport: { width: 1280, height: 900 } });
test.beforeEach(async ({ player }) => {
  await player.arriveWithSettings({ squareSize: 44 });
  await player.open('#/battleship');
});

test('is dragged by its handle, stays in bounds, and remembers its place', async ({
  page,
  player,
}) => {
  const drag = async (right: number, down: number) => {
    await player.button('Move board').hover();
    const { x, y, width, height } = await player.button('Move board').boundingBox();
    await page.mouse.down();
    await page.mouse.move(x + width / 2 + right, y + height / 2 + down, { steps: 10 });
    await page.mouse.up();
  };
  const [left, top] = await placeOf(page);
  await drag(200, 100);
  await expect.poll(() => placeOf(page)).toEqual([left + 200, top + 100]);
  await player.reload();
  expect(await placeOf(page)).toEqual([left + 200, top + 100]);
  await drag(-1000, -260);
  await expect.poll(() => placeOf(page)).toEqual([12, top]);
});

test('moves with the arrow keys, and stays on screen when the window shrinks', async ({
  page,
  player,
}) => {
  const [left, top] = await placeOf(page);
  await player.button('Move board').press('ArrowUp');
  await player.expectTold('The board has no room to move that way.');
  await player.keys('ArrowRight', 'ArrowRight', 'ArrowDown');
  await expect.poll(() => placeOf(page)).toEqual([left + 48, top + 24]);
  for (let step = 0; step < 20; step++) await player.keys('ArrowRight', 'ArrowDown');
  await page.setViewportSize({ width: 700, height: 480 });
  await expect(panelOf(page)).toBeInViewport({ ratio: 1 });
  const stored = await player.stored();
  await player.keys('ArrowDown');
  await player.expectTold('The board has no room to move that way.');
  expect(await player.stored()).toEqual(stored);
});

test('takes a Board position from Options', async ({ page, player }) => {
  await player.openOptions();
  await player.control('radio', 'Left').check();
  await expect.poll(async () => (await placeOf(page))[0]).toBe(12);
  await player.control('radio', 'Right').check();
  const [, top] = await placeOf(page);
  await player.control('slider', 'Space above').fill('100');
  await expect.poll(async () => (await placeOf(page))[1]).toBe(top + 100);
  await player.answer('OK');
  const { x, width } = await panelOf(page).boundingBox();
  expect(x + width).toBe(1280 - 12);
});

test('is docked on a narrow screen', async ({ page, player }) => {
  await page.setViewportSize({ width: 400, height: 700 });
  await expect(player.button('Move board')).toBeHidden();
  await expect(panelOf(page)).toHaveCSS('width', '400px');
});
