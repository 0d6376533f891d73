import { CLASSIC, expect, MINI, test, THREE_MOVES } from './support/test';

const WORKERS = '**/worker-*.js';

test('TurnRed hints win in the stated moves, also after a wrong one', async ({ player }) => {
  await player.open(THREE_MOVES);
  await expect(player.text('Par: 3')).toBeVisible();
  await player.play('E1');
  for (const [place, toGo] of [
    ['A1', '4 moves'],
    ['E1', '3 moves'],
    ['C3', '2 moves'],
    ['E4', '1 move'],
  ]) {
    await player.keys('h');
    await player.expectTold(`Hint: press ${place}. ${toGo} to go.`);
    await player.expectPlaces(/hint/, place);
    await expect(player.square(place)).toBeFocused();
    await player.keys('Enter');
  }
  await player.expectTold('E4, red. You won in 5 moves. That is 2 over par. 4 hints used.');
});

test('par is exact at 32x32', async ({ player }) => {
  await player.open(`#/turn-red?size=32x32&board=${'f'.repeat(256)}`);
  await expect(player.text('Par: 428')).toBeVisible();
  await player.button('Hint').click();
  await player.expectTold(/428 moves to go/);
  await expect(player.focused).toBeInViewport();
});

test('Show solution stays right as the player moves', async ({ player }) => {
  await player.open(THREE_MOVES);
  await player.more('Show solution');
  await player.expectPlaces(/press/, 'A1 C3 E4');
  await player.play('A1', 'B5');
  await player.expectPlaces(/press/, 'C3 E4 B5');
  await player.button('Restart').click();
  await player.expectPlaces(/press/, 'A1 C3 E4');
  await player.more('Show solution');
  await player.expectPlaces(/press/, '');
});

for (const [fleet, link] of Object.entries({ Mini: MINI, Classic: CLASSIC })) {
  test(`${fleet} hints take as many clicks as the win message says`, async ({ page, player }) => {
    test.slow();
    await player.open(link);
    await player.square('A1').focus();
    let clicks = 0;
    while (!(await player.text(/^You won in \d+ clicks$/).count())) {
      await player.keys('h');
      await expect(page.locator('#message')).toHaveText(
        /Hint: try \w+\. (About )?\d+% chance of a hit\./,
      );
      await expect(player.focused).toHaveAccessibleName(/covered, hint/);
      await player.keys('Enter');
      await expect(player.text(`Clicks: ${++clicks}`)).toBeVisible();
    }
    await player.expectTold(new RegExp(`The hints would have needed ${clicks}\\.`));
  });
}

test('Show odds puts the chances on the board and in the names', async ({ player }) => {
  await player.open(MINI);
  await player.button('Show odds').click();
  await expect(player.square('B2')).toHaveAccessibleName('B2, covered, 30%');
  await expect(player.square('B2').getByText('30%', { exact: true })).toBeVisible();
  await player.play('A1');
  await expect(player.square('A2')).toHaveAccessibleName('A2, covered, 100%');
});

test('an answer for an old position is never shown', async ({ page, player }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route(WORKERS, (route) => held.then(() => route.continue()));
  await player.open(THREE_MOVES);
  await player.square('A1').focus();
  await player.keys('h', 'Enter');
  release();
  await expect(player.text('Par: 3')).toBeVisible();
  await player.keys('h');
  await player.expectTold('Hint: press C3. 2 moves to go.');
  await player.button('Messages').click();
  await expect(page.getByRole('listitem').filter({ hasText: 'Hint' })).toHaveCount(1);
});

test.describe('when a worker fails', () => {
  test.use({ expectedErrors: /Failed to load resource/ });

  test('the player is told, plays on, and can ask again', async ({ page, player }) => {
    await page.route(WORKERS, (route) => route.abort());
    await player.open(THREE_MOVES);
    await player.play('A1');
    await player.keys('h');
    await expect(player.notices).toContainText('The hint solver is not working right now.');
    await player.expectSpoken(/not working/);
    await player.play('C3');
    await page.unroute(WORKERS);
    await player.keys('h');
    await player.expectTold(/Hint: press E4. 1 move to go./);
  });
});
