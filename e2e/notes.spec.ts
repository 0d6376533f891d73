import { expect, test, THREE_MOVES } from './support/test';

for (const [width, height] of [
  [1280, 620],
  [1024, 680],
  [768, 1024],
  [390, 664],
]) {
  test(`Notes stays open by the whole board at ${width}x${height}`, async ({ page, player }) => {
    await page.setViewportSize({ width, height });
    await player.open(THREE_MOVES);
    await player.more('Notes');
    await expect(page.getByRole('group', { name: 'Notes: Classic 5x5' })).toBeFocused();
    await player.play('A1', 'E5');
    for (const part of [
      ...['A1', 'E5'].map((place) => player.square(place)),
      ...['Close notes', 'More'].map((name) => player.button(name)),
    ])
      await expect(part).toBeInViewport({ ratio: 0.99 });
  });
}

test('on a small phone Notes lies over the board, makes way for it, and keeps its place', async ({
  page,
  player,
}) => {
  const lastLine = player.text(/^16 presses/);
  await page.setViewportSize({ width: 320, height: 550 });
  await player.open(THREE_MOVES);
  await player.more('Notes');
  await expect(lastLine).toBeAttached();
  await player.keys('End');
  await expect(lastLine).toBeInViewport({ ratio: 0.99 });
  await player.keys('Shift+Tab');
  await expect(player.square('A1')).toBeFocused();
  await expect(lastLine).toHaveCount(0);
  await player.keys('Shift+N');
  await expect(lastLine).toBeInViewport();
});

test('on a phone Notes opens at the section that a lesson is about', async ({ page, player }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  for (const [lesson, name] of Object.entries({ 8: 'Cures', 10: 'Quiet patterns' })) {
    await player.open(`#/turn-red/learn/${lesson}`);
    await player.button('Notes').click();
    await expect(page.getByRole('heading', { name, exact: true })).toBeInViewport({ ratio: 0.9 });
    await player.button('Close notes').click();
  }
});

test('Notes stays beside a win and its review', async ({ page, player }) => {
  await page.setViewportSize({ width: 1280, height: 620 });
  await player.open(THREE_MOVES);
  await player.more('Notes');
  await player.play('A1', 'C3', 'E4');
  await page.locator('app-win-card').locator(player.button('Review')).click();
  await expect(page.getByRole('grid')).toHaveAttribute('aria-readonly', 'true');
  await expect(player.text('B5, C5, and E5 blue: press A1.')).toBeVisible();
});

test('on a page that scrolls, Notes opens at its top and a switch reads on', async ({
  page,
  player,
}) => {
  await page.addInitScript(() =>
    localStorage.setItem('gridplay.settings', '{"version":1,"data":{"scanning":"two"}}'),
  );
  const title = page.getByRole('heading', { name: /^Notes: / });
  await page.setViewportSize({ width: 213, height: 400 });
  await player.open('#/turn-red/learn/12');
  await player.button('Notes').click();
  await expect(title).toBeInViewport();
  const stop = page.getByRole('group', { name: 'Read on' });
  for (let steps = 0; steps < 20 && !(await stop.count()); steps++) await player.keys('Space');
  await player.keys('Enter');
  await expect(title).not.toBeInViewport();
});
