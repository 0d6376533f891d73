import { CLASSIC, expect, MINI, test } from './support/test';

test('is won by mouse', async ({ player }) => {
  await player.open(MINI);
  await player.play('D1');
  await player.expectTold('D1, water.');
  await player.play('D1');
  await player.expectTold('D1, water. Already uncovered, not counted.');
  await expect(player.text('Clicks: 1')).toBeVisible();
  await player.play('A4');
  await expect(player.square('A4')).toHaveAccessibleName('A4, horizontal ship');
  await player.play('B4');
  await player.expectPlaces(/horizontal ship, sunk/, 'A4 B4');
  await player.play('A1', 'A2');
  await player.expectResult(/A2, vertical ship, sunk. You won in 5 clicks./);
  await expect(player.text(/^The hints would have needed \d+\./)).toBeVisible();
  await expect(player.text('You won in 5 clicks')).toBeVisible();
  await player.play('C3');
  await expect(player.square('C3')).toHaveAccessibleName('C3, covered');
});

test('is won by keyboard alone, and Start deals again', async ({ player }) => {
  await player.open(MINI);
  await player.tabTo(player.square('A1'));
  await player.keys('Enter', 'ArrowDown', 'Space', 'PageDown', 'Enter', 'ArrowRight', 'Enter');
  await expect(player.text('You won in 4 clicks')).toBeVisible();
  await player.tabTo(player.button('Start'));
  await player.keys('Enter');
  await expect(player.text('Clicks: 0')).toBeVisible();
  expect(await player.places(/covered$/)).toHaveLength(16);
});

test('has the same markup for every covered square', async ({ player }) => {
  await player.open(MINI);
  await player.square('D4').focus();
  await expect(player.square('D4')).toHaveAttribute('tabindex', '0');
  const markup = await player.squares.evaluateAll((squares) =>
    squares.slice(0, -1).map(({ outerHTML }) => outerHTML.replace(/[A-D]\d,/, '')),
  );
  expect(new Set(markup).size).toBe(1);
});

test('gives each Classic ship a name, a color and a mark, and lists those afloat', async ({
  page,
  player,
}) => {
  await player.open(CLASSIC);
  const places = ['A1', 'J1', 'E2', 'C7', 'C4', 'D8'];
  await player.play(...places);
  await player.expectTold('D8, destroyer. 12 ship squares left.');
  for (const property of ['backgroundColor', 'backgroundImage'] as const) {
    const looks = await Promise.all(
      [...places, 'B1'].map((place) =>
        player.square(place).evaluate((square, name) => getComputedStyle(square)[name], property),
      ),
    );
    expect(new Set(looks).size).toBe(7);
  }
  await player.play('E8');
  const fleet = page.getByRole('list', { name: 'Fleet' }).getByRole('listitem');
  await expect(fleet).toHaveText([
    /carrier.*afloat/s,
    /battleship.*afloat/s,
    /cruiser.*afloat/s,
    /submarine.*afloat/s,
    /destroyer.*sunk/s,
  ]);
  await player.keys('s');
  await player.expectTold(
    '10 rows by 10 columns. 7 clicks. 11 ship squares left. Lengths afloat: carrier 5, battleship 4, cruiser 3, submarine 3.',
  );
});

test('deals Classic from Options, and asks before Start drops it', async ({ player }) => {
  await player.open('#/battleship');
  await player.openOptions();
  await player.control('radio', 'Classic').check();
  await expect(player.text(/carrier/)).toBeVisible();
  await player.answer('OK');
  await expect(player.squares).toHaveCount(100);
  await player.play('A1');
  await player.button('Start').click();
  await player.answer('Keep playing');
  await player.reload();
  await expect(player.text('Clicks: 1')).toBeVisible();
  await expect(player.squares).toHaveCount(100);
});

test('keeps Mini’s four colors, and draws a sunk ship with no gap between its squares', async ({
  player,
}) => {
  await player.open(MINI);
  await player.play('A4', 'B4', 'A1', 'D1');
  for (const [place, color] of [
    ['C3', '174, 181, 191'],
    ['D1', '24, 104, 176'],
    ['A4', '211, 47, 47'],
    ['A1', '0, 0, 0'],
  ]) {
    await expect(player.square(place)).toHaveCSS('background-color', `rgb(${color})`);
  }
  await player.stillness();
  const [stern, bow] = [
    await player.square('A4').locator('svg').boundingBox(),
    await player.square('B4').locator('svg').boundingBox(),
  ];
  expect(stern.x + stern.width).toBeGreaterThanOrEqual(bow.x);
});
