import { findCutOff } from './support/cut-off';
import { untilDrawn } from './support/patience';
import { expect, MINI, test, THREE_MOVES } from './support/test';
import { tourViews } from './support/views';

const TEXT_SPACING = `* { line-height: 1.5 !important; letter-spacing: 0.12em !important; word-spacing: 0.16em !important }
  p { margin-bottom: 2em !important }`;

for (const [name, width, height, css] of [
  ['at 400% zoom', 320, 256, ''],
  ['at 200% text', 1280, 720, 'html { font-size: 200% }'],
  ['at 200% text on a phone', 320, 640, 'html { font-size: 200% }'],
  ['with WCAG text spacing', 320, 640, TEXT_SPACING],
] as const) {
  test(`nothing is cut off ${name}`, async ({ page, player }) => {
    test.slow();
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.addInitScript((rules) => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(rules);
      document.adoptedStyleSheets = [sheet];
    }, css);
    await tourViews(player, async (view) =>
      expect.soft(await page.evaluate(findCutOff), view).toEqual([]),
    );

    await player.openOptions();
    for (const button of ['Cancel', 'OK']) {
      await player.tabTo(player.button(button));
      await expect(player.button(button)).toBeInViewport({ ratio: 0.99 });
    }
  });
}

test('the whole board fits 320 px', async ({ page, player }) => {
  await player.open();
  await page.setViewportSize({ width: 320, height: 640 });
  for (const corner of ['A1', 'J10'])
    await expect(player.square(corner)).toBeInViewport({ ratio: 1 });
  expect((await player.square('A1').boundingBox()).width).toBeGreaterThanOrEqual(24);
});

for (const [width, height] of [
  [320, 500],
  [320, 256],
  [1366, 625],
]) {
  test(`on a big board at ${width}x${height}, nothing hides the focused square, its labels or the message`, async ({
    page,
    player,
  }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await player.arriveWithSettings({ rows: 32, columns: 32 });
    await player.open();
    await expect(player.square('A1')).toHaveCSS('width', '24px');
    await player.square('A1').press('Enter');
    for (const key of ['End', 'PageDown', 'Home', 'Control+Home', ...Array(20).fill('ArrowDown')]) {
      await player.keys(key);
      await untilDrawn(page);
      const hidden = await player.focused.evaluate((square) => {
        const [, letter, number] = /^([A-Z]+)(\d+)/.exec(square.textContent);
        const labels = [...document.querySelectorAll('[role=group] > [aria-hidden] > *')];
        return [
          square,
          document.querySelector('#message'),
          ...labels.filter(({ textContent }) => [letter, number].includes(textContent)),
        ]
          .filter((part) => {
            const { left, top, right, bottom } = part.getBoundingClientRect();
            const inset = part.id ? 8 : 3;
            return [
              document.elementFromPoint(left + inset, top + inset),
              document.elementFromPoint(right - inset, bottom - inset),
            ].some((found) => !part.contains(found));
          })
          .map(({ textContent }) => textContent);
      });
      expect(hidden, key).toEqual([]);
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  });
}

test('forced colors keep every state and the focus ring distinct', async ({ page, player }) => {
  await page.emulateMedia({ forcedColors: 'active', colorScheme: 'dark' });
  const picturesOf = async (...places: string[]) => {
    await page.mouse.move(0, 0);
    await player.stillness();
    const pictures = new Set();
    for (const place of places)
      pictures.add((await player.square(place).screenshot()).toString('base64'));
    return pictures;
  };
  await player.open(MINI);
  await player.play('A1', 'A2', 'A4', 'B1');
  expect((await picturesOf('A1', 'A4', 'B1', 'C3')).size).toBe(4);

  await player.open(THREE_MOVES);
  await player.square('C1').press('ArrowRight');
  expect((await picturesOf('A1', 'D1', 'A5')).size).toBe(3);
  await expect(player.square('D1')).toHaveCSS('outline', 'rgb(0, 0, 0) solid 3px');
  await expect(player.square('D1')).toHaveCSS('box-shadow', /rgb\(255, 255, 255\).*inset/);
  await expect(player.button('New game')).not.toHaveCSS('border-top-color', 'rgba(0, 0, 0, 0)');
});

test('focus stays on the board when a new game is smaller', async ({ player }) => {
  await player.arriveWithSettings({ rows: 2, columns: 3, shuffleMoves: 1 });
  await player.open(THREE_MOVES);
  await player.play('E5');
  await player.keys('n');
  await player.answer('Quit game');
  await expect(player.square('C2')).toBeFocused();
});

test('nothing moves under reduced motion', async ({ page, player }) => {
  await page.addInitScript('window.animated = 0; Element.prototype.animate = () => animated++');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await player.open(THREE_MOVES);
  await player.play('A1', 'C3', 'E4');
  await expect(player.text('You won in 3 moves')).toBeVisible();
  expect(await page.evaluate('animated')).toBe(0);
  await expect(page.getByRole('group', { name: /You won/ })).toHaveCSS('animation-name', 'none');
});
