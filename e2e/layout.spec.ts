import type { Player } from './support/player';
import { CLASSIC, expect, LONG_DATE, test, THREE_MOVES, WINDOWS } from './support/test';

const partsOf = (player: Player) => [
  player.squares.first(),
  player.squares.last(),
  player.text(/^(Moves|Clicks): \d+$/),
  player.page.locator('#message'),
  ...['Undo', 'Hint', 'New game', 'Start', 'More'].map((name) => player.button(name)),
];

/** Where everything is. A counter's own width follows its digits. */
async function placesOf(player: Player) {
  await player.stillness();
  const places = [];
  for (const part of partsOf(player)) {
    const box = (await part.count()) ? await part.boundingBox() : null;
    places.push(box && [box.x, box.y, box.height].map(Math.round));
  }
  return places;
}

for (const [width, height] of WINDOWS) {
  test.describe(`at ${width}x${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: width < 900 });

    test('every game is whole, fills its room, and needs no scrolling', async ({
      page,
      player,
    }) => {
      await page.clock.setFixedTime(LONG_DATE);
      for (const route of [
        '',
        '#/battleship',
        CLASSIC,
        '#/turn-red/daily',
        '#/battleship/daily',
        '#/turn-red/levels/three/30',
      ]) {
        await player.open(route);
        await expect(player.button(route.includes('battleship') ? 'Start' : 'Undo')).toBeVisible();
        for (const part of partsOf(player)) {
          if (await part.count()) await expect(part, route).toBeInViewport({ ratio: 0.99 });
        }
        const scrolling = await page.evaluate(() =>
          [...document.querySelectorAll('html, main *')]
            .filter(
              (part) =>
                part === document.documentElement || getComputedStyle(part).overflowY === 'auto',
            )
            .filter(
              (part) =>
                part.scrollHeight > part.clientHeight + 1 ||
                part.scrollWidth > part.clientWidth + 1,
            )
            .map(({ tagName, className }) => `${tagName} ${className}`),
        );
        expect(scrolling, route).toEqual([]);
        const grid = await page.getByRole('grid').boundingBox();
        expect(grid.width, route).toBeGreaterThan(Math.min(width, height) * 0.75);
      }
    });

    test('nothing shifts for a message, an answer, a tray, a notice or a win', async ({
      page,
      player,
    }) => {
      await player.open(THREE_MOVES);
      const start = await placesOf(player);
      const expectStill = async (after: string) =>
        expect(await placesOf(player), after).toEqual(start);

      await player.button('Hint').dblclick();
      await player.expectSpoken(/3 moves to go/);
      await expect(player.text('Moves: 0')).toBeVisible();
      await expectStill('a double click on Hint');
      await player.button('Ask the board').click();
      await player.button('Whole board').click();
      await player.expectTold(/^Blue, hint: A1.*Row 5/);
      await expectStill('a long answer');
      await player.button('Go to square').click();
      await expectStill('Go to');
      await player.keys('Escape');
      await player.more('Messages');
      await expectStill('the messages');
      await player.keys('Escape');

      await page.locator('input[type=file]').setInputFiles({
        name: 'a.json',
        mimeType: 'application/json',
        buffer: Buffer.from('a,b'),
      });
      await expect(player.notices.getByText(/Nothing was imported/)).toBeInViewport({ ratio: 1 });
      await expectStill('a notice');
      await player.button('Dismiss').click();

      await player.play('A1', 'C3', 'E4');
      await expect(player.button('Share result')).toBeInViewport({ ratio: 1 });
      // The card has the message's place.
      const butMessage = (places: unknown[]) => places.filter((_, index) => index !== 3);
      expect(butMessage(await placesOf(player)), 'a win').toEqual(butMessage(start));
    });

    test('the win card leaves the whole board in view', async ({ page, player }) => {
      await page.clock.setFixedTime('2026-12-25T12:00:00');
      await player.open('#/battleship/daily');
      await player.play('B1', 'C1', 'D1', 'D2');
      const card = page.getByRole('group', { name: /You won in 4 clicks.*needed.*Streak: 1 day/ });
      await expect(card).toBeInViewport({ ratio: 1 });
      await player.stillness();
      const [box, grid] = [await card.boundingBox(), await page.getByRole('grid').boundingBox()];
      expect(box.x >= grid.x + grid.width || box.y >= grid.y + grid.height).toBe(true);
    });
  });
}
