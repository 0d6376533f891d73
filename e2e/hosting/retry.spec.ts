import { expect, THREE_MOVES } from '../support/test';
import { test } from './site';

test.use({ expectedErrors: /Failed to (load resource|fetch dynamically)|Response not Ok/ });

for (const serviceWorkers of ['block', 'allow'] as const) {
  const stored = serviceWorkers === 'block' ? 'nothing' : 'only the page';

  test.describe(`with ${stored} stored`, () => {
    test.use({ serviceWorkers });

    test('Retry keeps the game until the host is back', async ({ page, player, site }) => {
      await player.open(THREE_MOVES);
      await expect(player.text('Par: 3')).toBeVisible();
      if (serviceWorkers === 'allow') {
        await site.waitUntilStored(page);
        await page.evaluate(async () => {
          for (const name of await caches.keys()) {
            const cache = await caches.open(name);
            for (const file of await cache.keys()) {
              if (file.url.endsWith('.js')) await cache.delete(file);
            }
          }
        });
        await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
      }
      site.dropping = /./;
      await page.getByRole('link', { name: 'Battleship' }).click();
      await player.button('Retry').click();
      await expect(player.notices).toContainText('still offline');
      await player.expectSpoken(/still offline/);
      await expect(player.button('Retry')).toBeFocused();
      await expect(page).toHaveURL(/turn-red/);
      await expect(player.squares).toHaveCount(25);

      site.dropping = null;
      await player.button('Retry').click();
      await expect(player.squares).toHaveCount(16);
    });
  });
}
