import { Player } from './support/player';
import { expect, test, THREE_MOVES } from './support/test';

/** Battleship's ships on that date. */
const CHRISTMAS = ['B1', 'C1', 'D1', 'D2'];

test.beforeEach(({ context }) => context.clock.setFixedTime('2026-12-25T12:00:00'));

test('going to the daily puzzle and back asks nothing, and keeps both games', async ({
  page,
  player,
}) => {
  await player.open(THREE_MOVES);
  await player.play('A1');
  await page.getByRole('link', { name: /^Daily/ }).click();
  await expect(page).toHaveTitle('TurnRed daily - Gridplay');
  await expect(player.text('Friday, December 25')).toBeVisible();
  await player.play('B2', 'B3');
  await page.getByRole('link', { name: 'Free play' }).click();
  await expect(player.text('Moves: 1')).toBeVisible();
  await page.goBack();
  await expect(player.text('Moves: 2')).toBeVisible();
});

test('at midnight the open puzzle can be finished, and today’s is offered', async ({
  context,
  player,
}) => {
  await player.open('#/battleship/daily');
  await player.play(CHRISTMAS[0]);
  await context.clock.setFixedTime('2026-12-26T00:01:00');
  await player.expectSpoken(/A new day has begun/);
  await player.play(...CHRISTMAS.slice(1));
  await player.expectResult(/You won in 4 clicks/);
  await player.button('Play today’s puzzle').click();
  await expect(player.text('Saturday, December 26')).toBeVisible();
  await expect(player.text('Clicks: 0')).toBeVisible();
  await player.showStatistics();
  await expect(player.dialog).toContainText('Daily streak: 1 day');
});

test('a friend who opens the shared link is playing the daily puzzle', async ({
  browser,
  context,
  page,
  player,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await player.open('#/battleship/daily');
  await player.more('Share');
  await player.expectTold('Link copied.');
  const friend = new Player(await browser.newPage());
  await friend.page.clock.setFixedTime('2026-12-25T20:00:00');
  await friend.page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await friend.play(...CHRISTMAS);
  await friend.showStatistics();
  await expect(friend.dialog).toContainText('Daily streak: 1 day');
  await friend.page.close();
});

test('a win shows on the tab and in the calendar, and its result gives nothing away', async ({
  baseURL,
  context,
  page,
  player,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await player.open('#/battleship/daily');
  await player.play(...CHRISTMAS);
  await expect(player.text(/^The hints would have needed 6/)).toBeVisible();
  await player.expectResult(/You won in 4 clicks/);
  await expect(page.getByRole('link', { name: 'Daily' })).toHaveAccessibleDescription(
    'Today’s is done. Streak: 1 day.',
  );
  await player.button('Share result').click();
  await player.expectTold('Result copied.');
  expect((await page.evaluate(() => navigator.clipboard.readText())).split('\n')).toEqual([
    'Gridplay Battleship, daily puzzle for Friday, December 25.',
    'I won in 4 clicks. 4 hits, 0 in the water. The hints would have needed 6.',
    'Streak: 1 day.',
    '💥💥💥💥',
    `${baseURL}#/battleship/daily?date=2026-12-25&beat=4`,
  ]);
  await player.showStatistics();
  await expect(player.dialog).toContainText('1 daily puzzle won in December 2026, on the 25th.');
  await player.button('Previous month, Battleship').click();
  await player.expectSpoken('No daily puzzle won in November 2026.');
});
