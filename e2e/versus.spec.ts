import { savedBattle } from '../src/app/games/battleship/versus/battles.testing';
import { expect, test, WINDOWS } from './support/test';

const VERSUS = '#/battleship/versus';

test('a ship is dragged, and a battle is fought to its end against the real worker', async ({
  page,
  player,
}) => {
  await player.arriveWith({ 'gridplay.battleship.versus': savedBattle('hard') });
  await player.open(VERSUS);
  await player.square('C4').dragTo(player.square('E4'), { steps: 4 });
  await player.expectTold('Cruiser, E3 to E5, down. Placed.');
  await player.square('E3').dragTo(player.square('E1'), { steps: 4 });
  await player.expectTold(/overlaps the carrier\. Put back\. Cruiser, E3 to E5, down\./);
  await expect(player.square('E3')).toBeFocused();

  await player.button('Start battle').dblclick();
  const waters = page.getByRole('grid', { name: 'Enemy waters' }).getByRole('gridcell');
  await waters.first().dblclick();
  await player.expectTold(/^A1, (miss|hit)\. Enemy fires at [A-J]\d+, (miss|your \w+ is hit)\./);
  await waters.evaluateAll((squares) => squares.forEach((square) => square.click()));
  const card = page.getByRole('group', { name: /^You (won|lost) It took \d+ shots\.$/ });
  await expect(card).toBeVisible({ timeout: 20_000 });
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test('a finger flicks a ship, the next tap counts, and a double tap fires one shot', async ({
    page,
    player,
  }) => {
    await player.arriveWith({ 'gridplay.battleship.versus': savedBattle('two') });
    await player.open(VERSUS);
    const { x, y, width } = await player.square('C4').boundingBox();
    await player.swipe(x + 10, y + 10, 2 * (width + 2), 0, 'touchEnd', 55);
    await player.expectPlaces(/cruiser$/, 'E3 E4 E5');
    for (const name of ['Start battle', 'Ready', 'Start battle']) await player.button(name).tap();
    await player.square('E7').first().dblclick({ delay: 60 });
    await expect(page.getByRole('heading', { name: 'Player 2’s turn' })).toBeVisible();
    await expect(page.getByRole('gridcell', { name: /, covered$/ })).toHaveCount(199);
  });
});

test('placing and battle are whole, with no scrolling, on every window', async ({
  page,
  player,
}) => {
  await player.open(VERSUS);
  for (const command of ['Start battle', 'Hint']) {
    for (const [width, height] of WINDOWS) {
      await page.setViewportSize({ width, height });
      const grids = await page.getByRole('grid').all();
      for (const part of [...grids, player.button(command), player.button('More')]) {
        await expect(part, `${width}x${height}`).toBeInViewport({ ratio: 0.99 });
      }
    }
    await player.button(command).click();
    await expect(page.getByRole('grid')).toHaveCount(2);
  }
});

test('the end of a battle is in view on a page that scrolls', async ({ page, player }) => {
  await page.setViewportSize({ width: 213, height: 400 });
  await player.open('#/battleship/versus');
  await player.button('Start battle').click();
  await expect(player.button('Give up')).toBeVisible();
  await player.square('A1').first().focus();
  await player.keys('n');
  await player.answer('Give up');
  await expect(page.getByRole('heading', { name: 'You lost' })).toBeInViewport();
});
