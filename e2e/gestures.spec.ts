import type { Locator } from '@playwright/test';
import { savedBattle } from '../src/app/games/battleship/versus/battles.testing';
import type { Player } from './support/player';
import { expect, test, THREE_MOVES } from './support/test';

const VERSUS = '#/battleship/versus';

type Point = readonly [number, number];

async function middleOf(target: Locator): Promise<Point> {
  const { x, y, width, height } = await target.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Stops the page's clock, so that a gap is the same on any machine. Gives a tap after a gap. */
async function timedTaps(player: Player): Promise<(gap: number, at: Point) => Promise<void>> {
  await player.holdClock();
  return async (gap, at) => {
    await player.page.clock.runFor(gap);
    await player.page.touchscreen.tap(...at);
    // This draws what the tap did.
    await player.page.clock.runFor(1);
  };
}

async function openBattle(player: Player, opponent: string, steps: number): Promise<void> {
  await player.arriveWith({ 'gridplay.battleship.versus': savedBattle(opponent, steps) });
  await player.open(VERSUS);
}

test.beforeEach(({ page }) => page.clock.install());

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true });

  test('no second tap fires the other player’s shot', async ({ page, player }) => {
    await openBattle(player, 'two', 3);
    const shot = await middleOf(player.square('B9').first());
    const tap = await timedTaps(player);
    await tap(0, shot);
    await tap(200, [shot[0] + 70, shot[1]]);
    await tap(220, shot);
    await tap(230, shot);
    await expect(page.getByRole('heading', { name: 'Player 2’s turn' })).toBeVisible();
    await expect(page.getByRole('gridcell', { name: /hit|miss/ })).toHaveCount(1);
    await tap(150, shot);
    await expect(page.getByRole('heading', { name: 'Player 1’s turn' })).toBeVisible();
  });

  test('a second tap on Start battle or Rematch does nothing', async ({ page, player }) => {
    await openBattle(player, 'easy', 0);
    const start = await middleOf(player.button('Start battle'));
    let tap = await timedTaps(player);
    await tap(0, start);
    await tap(300, start);
    await page.clock.resume();
    await expect(player.square('A1').first()).toBeFocused();
    await player.button('Give up').tap();
    await player.answer('Give up');
    const rematch = await middleOf(page.getByRole('group').locator(player.button('Rematch')));
    tap = await timedTaps(player);
    await tap(0, rematch);
    await tap(150, rematch);
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expect(player.control('radio', 'Easy')).toBeChecked();
  });

  test('a second tap on Keep playing plays nothing', async ({ player }) => {
    await player.open(THREE_MOVES);
    await player.play('A1');
    await player.keys('n');
    await player.settle();
    const keep = await middleOf(player.button('Keep playing'));
    const tap = await timedTaps(player);
    await tap(0, keep);
    await tap(400, keep);
    await expect(player.square('A1')).toBeFocused();
    await tap(400, keep);
    await expect(player.text('Moves: 2')).toBeVisible();
  });

  test('a drag that the browser cancels puts the ship back', async ({ player }) => {
    await openBattle(player, 'easy', 0);
    await player.swipe(...(await middleOf(player.square('C4'))), 70, 0, 'touchCancel');
    await player.expectTold('Put back. Cruiser, C3 to C5, down.');
    await player.expectPlaces(/cruiser$/, 'C3 C4 C5');
  });
});

test('Enter twice on Keep playing, or kept down on New game, goes no further', async ({
  page,
  player,
}) => {
  await player.open(THREE_MOVES);
  await player.play('A1');
  await player.button('New game').focus();
  await page.keyboard.down('Enter');
  await player.settle();
  await player.holdClock();
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await expect(player.button('Keep playing')).toBeFocused();
  await page.keyboard.press('Enter');
  await page.clock.runFor(150);
  await page.keyboard.press('Enter');
  await page.clock.resume();
  await expect(player.dialog).toHaveCount(0);
  await player.keys('Control+z');
  await expect(player.text('Moves: 0')).toBeVisible();
});

test('a closed dialog takes no click', async ({ page, player }) => {
  await player.open(THREE_MOVES);
  await player.openOptions();
  await player.control('radio', 'Diagonal').scrollIntoViewIfNeeded();
  const diagonal = await middleOf(player.control('radio', 'Diagonal'));
  await player.holdClock();
  await player.keys('Escape');
  await page.mouse.click(...diagonal);
  await page.clock.runFor(50);
  await expect(player.control('radio', 'Diagonal')).not.toBeChecked();
  await expect(player.squares).toHaveCount(25);
});

test('a double click outside Statistics keeps focus', async ({ page, player }) => {
  await player.open(THREE_MOVES);
  await player.showStatistics();
  await player.settle();
  await player.holdClock();
  await page.mouse.dblclick(20, 400);
  await page.clock.resume();
  await expect(player.dialog).toHaveCount(0);
  await expect(player.button('Statistics')).toBeFocused();
});

test.describe('with a touch screen and room to spare', () => {
  test.use({ viewport: { width: 1280, height: 900 }, hasTouch: true });

  test('a drag of Move board that the browser cancels moves nothing', async ({ player }) => {
    await player.arriveWithSettings({ squareSize: 44 });
    await player.open('#/battleship');
    const handle = () => middleOf(player.button('Move board'));
    const [start, stored] = [await handle(), await player.stored()];
    await player.swipe(...start, 100, 50, 'touchCancel');
    await expect.poll(handle).toEqual(start);
    expect(await player.stored()).toEqual(stored);
    await player.swipe(...start, 100, 50);
    await expect.poll(handle).not.toEqual(start);
  });
});
