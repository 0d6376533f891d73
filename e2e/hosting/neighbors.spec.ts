// The service worker's scope is the whole folder, which may hold other pages.
import { expect } from '../support/test';
import { test } from './site';

for (const subPath of ['/', '/school/games/']) {
  test.describe(`at ${subPath}`, () => {
    test.use({ subPath });

    test.beforeEach(async ({ page, player, site }) => {
      await player.open();
      await site.waitUntilStored(page);
    });

    test('other pages come from the host', async ({ page, site }) => {
      site.write('about.html', '<link rel="icon" href="data:,"><h1>About</h1>');
      site.write('blog/index.html', '<link rel="icon" href="data:,"><h1>Blog</h1>');
      for (const path of ['about', 'about.html', 'blog/', 'blog/?page=2', 'blog/index.html']) {
        await page.goto(path);
        await expect(page.getByRole('heading'), path).toHaveText(
          path.startsWith('blog') ? 'Blog' : 'About',
        );
      }
    });

    test('the folder and index.html open offline, with or without a query', async ({
      page,
      player,
      site,
    }) => {
      site.stop();
      for (const path of ['./', './?from=mail', 'index.html', 'index.html?from=mail']) {
        await page.goto('about:blank');
        await page.goto(`${path}#/battleship`);
        await expect(player.squares, path).toHaveCount(16);
      }
    });
  });
}
