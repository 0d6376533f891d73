// Browsers as people really have them.
import { expect, test, THREE_MOVES } from './support/test';

/** Does what a browser's translator does: swaps each text node for a font element. */
function translatePage() {
  const walker = document.createTreeWalker(
    document.querySelector('app-root'),
    NodeFilter.SHOW_TEXT,
  );
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  for (const node of nodes) {
    node.replaceWith(Object.assign(document.createElement('font'), { textContent: node.data }));
  }
}

test('a translated page goes on changing', async ({ page, player }) => {
  await player.open(THREE_MOVES);
  await player.expectSpoken(/Puzzle opened/);
  await page.evaluate(translatePage);
  await player.play('A1');
  await expect(player.square('A1')).toHaveAccessibleName('A1, red');
  await expect(player.text('Moves: 1')).toBeVisible();
  await player.expectTold('A1, red. 9 blue left.');
});

test('a forced dark mode leaves the light theme as it is', async ({ context, page, player }) => {
  await player.arriveWithSettings({ theme: 'light' });
  await page.emulateMedia({ colorScheme: 'dark' });
  await player.open(THREE_MOVES);
  await expect(player.text('Par: 3')).toBeVisible();
  const before = await page.screenshot();
  const session = await context.newCDPSession(page);
  await session.send('Emulation.setAutoDarkModeOverride', { enabled: true });
  expect((await page.screenshot()).equals(before)).toBe(true);
  await expect(page.locator('meta[name=darkreader-lock]')).toBeAttached();
});

test('the dark theme is there before the app is, and in the color picker', async ({
  page,
  player,
}) => {
  await player.arriveWithSettings({ theme: 'dark' });
  await page.route('**/main-*.js', (route) => route.fulfill({ contentType: 'text/javascript' }));
  await page.goto('./');
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(18, 20, 27)');
  await page.unrouteAll();
  await player.reload();
  await player.openOptions();
  await player.button('Pick goal color').click();
  await expect(page.locator('.color-picker')).toHaveCSS('background-color', 'rgb(30, 33, 44)');
});

test('the browser is asked to keep our storage on the visit after a win, and once', async ({
  page,
  player,
}) => {
  let asked = 0;
  await page.exposeFunction('persist', () => asked++);
  await page.addInitScript('navigator.storage.persist = () => persist()');
  const askedAfterReload = async () => {
    await player.reload();
    await expect(player.text('Par: 3')).toBeVisible();
    return asked;
  };
  await player.open(THREE_MOVES);
  await player.play('A1');
  expect(await askedAfterReload()).toBe(0);
  await player.play('C3', 'E4');
  await player.expectResult(/You won/);
  expect([asked, await askedAfterReload(), await askedAfterReload()]).toEqual([0, 1, 1]);
});
