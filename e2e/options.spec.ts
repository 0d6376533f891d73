import { expect, test, THREE_MOVES } from './support/test';

const GREEN = 'rgb(0, 170, 0)';

test.beforeEach(async ({ player }) => {
  await player.open(THREE_MOVES);
  await player.play('A1', 'B5');
  await player.button('Undo').click();
  await player.openOptions();
});

for (const way of ['Cancel', 'Escape']) {
  test(`previews beside the board, and ${way} brings everything back`, async ({ page, player }) => {
    const [board, stored] = [await player.names(), await player.stored()];
    const place = await player.square('A1').boundingBox();
    await player.control('textbox', 'Goal color').fill(' #0A0 ');
    await expect(player.square('A1')).toHaveCSS('background-color', GREEN);
    await expect(player.square('A1')).toHaveAccessibleName('A1, green');
    await expect(player.text(/Turn the whole board green/)).toBeVisible();
    await player.control('slider', 'Square size').fill('60');
    await expect(player.square('A1')).toHaveCSS('width', '60px');
    await player.control('slider', 'Rows').fill('3');
    await expect(player.squares).toHaveCount(30);
    const grid = await page.getByRole('grid').boundingBox();
    expect(grid.x + grid.width).toBeLessThanOrEqual((await player.dialog.boundingBox()).x);
    await expect(page.locator('.cdk-overlay-backdrop')).toHaveCSS(
      'background-color',
      'rgba(0, 0, 0, 0)',
    );
    // A screen reader can click what is behind the dialog, until the page goes inert.
    await player.square('J3').dispatchEvent('click');
    await player.control('slider', 'Rows').focus();

    await (way === 'Cancel' ? player.answer(way) : player.escape());
    await expect(player.button('Options')).toBeFocused();
    await player.stillness();
    expect(await player.square('A1').boundingBox()).toEqual(place);
    expect([await player.names(), await player.stored()]).toEqual([board, stored]);
    await player.button('Redo').click();
    await player.expectTold('Redid B5, blue. 13 blue left.');
  });
}

test('previews in the middle of a drag, of a slider and of the picker', async ({
  page,
  player,
}) => {
  const dragFrom = async (selector: string, right: number, down: number) => {
    await page.locator(selector).first().hover();
    const { x, y, width, height } = await page.locator(selector).first().boundingBox();
    await page.mouse.down();
    await page.mouse.move(x + width / 2 + right, y + height / 2 + down, { steps: 3 });
  };
  await dragFrom('mat-slider:has([aria-label="Square size"])', 300, 0);
  await expect(player.square('A1')).toHaveCSS('width', '96px');
  await page.mouse.up();
  await player.button('Pick goal color').click();
  await dragFrom('.saturation-lightness', 0, 200);
  await expect(player.square('A1')).toHaveAccessibleName('A1, black');
  await page.mouse.up();
  await expect(player.control('textbox', 'Goal color')).toHaveValue('#000000');
});

test('OK keeps a look without ending the game, also after a reload', async ({ player }) => {
  await player.control('textbox', 'Goal color').fill('00aa00');
  await player.control('textbox', 'Other color').fill('purple');
  await player.control('slider', 'Square size').fill('30');
  await player.answer('OK');
  await expect(player.button('Options')).toBeFocused();
  await player.reload();
  await expect(player.square('A1')).toHaveCSS('background-color', GREEN);
  await expect(player.square('A1')).toHaveCSS('width', '30px');
  await player.play('C3');
  await player.expectTold('C3, green. 4 purple left.');
});

test('mixes a color by keyboard alone', async ({ player }) => {
  await player.tabTo(player.button('Pick goal color'));
  await player.keys('Enter');
  await player.tabTo(player.control('slider', 'Goal color: Hue'));
  await player.keys('PageUp', 'PageUp', 'PageUp');
  await expect(player.square('A1')).toHaveAccessibleName('A1, green');
  await player.tabTo(player.button('OK'));
  await player.keys('Enter');
  await player.expectTold('Options saved.');
});

test('shows a sample where the window is too narrow for both', async ({ page, player }) => {
  await expect(player.dialog.getByRole('img')).toHaveCount(0);
  await page.setViewportSize({ width: 320, height: 640 });
  await player.control('slider', 'Rows').fill('4');
  await expect(player.dialog.getByRole('img')).toHaveAccessibleName(
    'Sample board, 4 rows by 10 columns',
  );
});

test('keeps the draft on a stray click, and drops it on Back, staying in the game', async ({
  page,
  player,
}) => {
  await player.answer('Cancel');
  await page.getByRole('link', { name: 'Battleship' }).click();
  await player.openOptions();
  await player.control('slider', 'Square size').fill('90');
  await page.mouse.click(20, 400);
  await expect(player.square('A1')).toHaveCSS('width', '90px');
  await page.goBack();
  await expect(player.dialog).toHaveCount(0);
  await expect(player.square('A1')).not.toHaveCSS('width', '90px');
  await expect(page).toHaveTitle(/Battleship/);
});

test('says what the window makes of a size, and offers no position where the board is docked', async ({
  page,
  player,
}) => {
  await expect(player.control('checkbox', 'Fit to window')).toBeChecked();
  await page.setViewportSize({ width: 360, height: 640 });
  await player.control('slider', 'Square size').fill('90');
  await expect(player.control('checkbox', 'Fit to window')).not.toBeChecked();
  const { width } = await player.square('A1').boundingBox();
  await expect(player.dialog).toContainText(`On this window, squares are ${Math.round(width)} px.`);
  await expect(player.control('slider', 'Space above')).toHaveCount(0);
});

test('OK offers the size in Options when a link’s puzzle has another', async ({ player }) => {
  await player.answer('OK');
  await player.button('New 10x10 game').click();
  await player.answer('Quit game');
  await expect(player.squares).toHaveCount(100);
  await expect(player.notices).not.toContainText('10x10');
});

test('that offer does not follow the player to the daily puzzle', async ({ page, player }) => {
  await player.answer('OK');
  await expect(player.notices).toContainText('10x10');
  await page.getByRole('link', { name: 'Daily' }).click();
  await expect(player.notices).not.toContainText('10x10');
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, viewport: { width: 320, height: 550 } });

  test('a swipe over the color picker only scrolls, and a tap picks', async ({ page, player }) => {
    const field = player.control('textbox', 'Goal color');
    const square = page.locator('.saturation-lightness');
    const middle = async () => {
      // The last swipe may still be scrolling the dialog.
      await page.waitForFunction(
        async (element) => {
          element.scrollIntoView({ block: 'center' });
          const { y } = element.getBoundingClientRect();
          for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
          return element.getBoundingClientRect().y === y;
        },
        await square.elementHandle(),
      );
      const { x, y, width, height } = await square.boundingBox();
      return [x + width / 2, y + height / 2] as const;
    };
    await player.button('Pick goal color').tap();
    await page.touchscreen.tap(...(await middle()));
    await expect(field).toHaveValue(/^#[78].4.[34].$/);
    await field.fill('#f0524f');
    for (const [right, down] of [
      [0, -90],
      [30, 90],
    ]) {
      const start = await middle();
      const { y } = await square.boundingBox();
      await player.swipe(...start, right, down);
      await expect.poll(async () => (await square.boundingBox()).y).not.toBe(y);
      await expect(field).toHaveValue('#f0524f');
    }
  });

  test('a warning is in view with the color that is being typed', async ({ page, player }) => {
    await player.button('Pick goal color').tap();
    for (const height of [550, 275]) {
      await page.setViewportSize({ width: 320, height });
      const field = player.control('textbox', 'Goal color');
      await field.fill('red');
      await field.evaluate((input) => input.scrollIntoView({ block: 'end' }));
      await field.fill('#0f2f88');
      for (const part of [field, page.getByText('These colors are hard to tell apart.')])
        await expect(part).toBeInViewport({ ratio: 0.95 });
    }
  });
});
