import { devices } from '@playwright/test';
import type { Player } from './support/player';
import { expect, SONAR, test } from './support/test';

async function middleOf(player: Player, place: string): Promise<[number, number]> {
  const { x, y, width, height } = await player.square(place).boundingBox();
  return [x + width / 2, y + height / 2];
}

/** The code for drags follows the board. */
const takesDrags = (player: Player) =>
  expect(player.page.getByRole('grid')).toHaveCSS('touch-action', /pinch-zoom|manipulation/);

test('a drag paints a line and a clue fills one, each as one move', async ({ page, player }) => {
  const dragThrough = async (first: string, ...rest: string[]) => {
    await page.mouse.move(...(await middleOf(player, first)));
    await page.mouse.down();
    for (const place of rest) await page.mouse.move(...(await middleOf(player, place)));
  };
  await player.open(SONAR);
  await takesDrags(player);
  await dragThrough('A2', 'C2', 'D3');
  await expect(player.square('D2')).toContainText('water');
  await page.mouse.up();
  await player.expectTold('A2 to D2, water.');
  await dragThrough('F1', 'F3', 'F1');
  await page.mouse.up();
  await dragThrough('C3', 'C4');
  await page.mouse.up();
  await player.expectTold(/^C4, ship\. Ship of 3 found/);
  await page.locator('.column-clues > *').last().click();
  await player.expectTold('F1 to F6, water.');
  await player.keys('u', 'u', 'u');
  await player.expectTold('Undid A2 to D2, unknown.');
});

test('a click that slips off its square marks that square', async ({ page, player }) => {
  await player.open(SONAR);
  await takesDrags(player);
  const { x, y, width, height } = await player.square('B2').boundingBox();
  for (const [across, down, mark] of [
    [20, 0, 'water'],
    [0, 20, 'ship'],
  ] as const) {
    await page.mouse.move(x + width - 8, y + height - 8);
    await page.mouse.down();
    await page.mouse.move(x + width - 8 + across, y + height - 8 + down);
    await page.mouse.up();
    await player.expectTold(new RegExp(`^B2, ${mark}`));
  }
});

test.describe('a finger', () => {
  const { viewport, hasTouch, isMobile } = devices['Moto G4'];
  test.use({ viewport, hasTouch, isMobile });

  test('scrolls a board that a pinch has made too large', async ({ page, player }) => {
    await player.open(SONAR);
    await takesDrags(player);
    const session = await page.context().newCDPSession(page);
    await session.send('Emulation.setPageScaleFactor', { pageScaleFactor: 4 });
    await expect(page.getByRole('grid')).toHaveCSS('touch-action', 'manipulation');
  });

  test('paints a board that fits, and scrolls one that does not', async ({ page, player }) => {
    await player.open(SONAR);
    await takesDrags(player);
    const [[x, top], [, bottom]] = [await middleOf(player, 'D1'), await middleOf(player, 'D6')];
    await player.swipe(x, top, 0, bottom - top, 'touchCancel');
    await player.swipe(x, bottom, 0, top - bottom);
    await player.expectTold('D1 to D6, water.');
    await player.square('A1').tap();
    await player.expectTold('A1, water.');

    await page.setViewportSize({ width: 200, height: 640 });
    await player.open('#/sonar/daily?date=2026-12-27', { asks: true });
    await expect(player.squares).toHaveCount(100);
    await expect(page.locator('.row-clues > *')).toHaveCount(10);
    await expect(player.square('J2')).not.toBeInViewport();
    await takesDrags(player);
    await player.swipe(...(await middleOf(player, 'E2')), -140, 0);
    await expect(player.square('A2')).not.toBeInViewport();
    await expect(player.button('Undo')).toHaveAttribute('aria-disabled', 'true');
  });
});
