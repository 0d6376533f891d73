// Angular's service worker reads the path //main.js as the address of a host named main.js.
import { expect } from '../support/test';
import { test } from './site';

test.use({ subPath: '/' });

test('a link with a doubled slash opens its game, and sends no request elsewhere', async ({
  context,
  page,
  player,
  site,
}) => {
  const elsewhere: string[] = [];
  await context.route(
    ({ href }) => !href.startsWith(site.url),
    (route) => {
      elsewhere.push(route.request().url());
      return route.abort();
    },
  );
  await page.goto(`${site.url}/#/battleship`);
  await expect(player.squares).toHaveCount(16);
  await site.waitUntilStored(page).finally(() => expect(elsewhere).toEqual([]));
  await expect(page).toHaveURL(`${site.url}#/battleship`);
});

test('a worker that an earlier release left at a doubled slash is removed', async ({
  page,
  player,
  site,
}) => {
  site.write('earlier.html', '<link rel="icon" href="data:,">');
  site.write('earlier.js', '');
  await page.goto(`${site.url}/earlier.html`);
  await page.evaluate(() => navigator.serviceWorker.register('earlier.js'));
  await page.goto(`${site.url}/#/battleship`);
  await expect(player.squares).toHaveCount(16);
  const scopes = await page.evaluate(async () =>
    (await navigator.serviceWorker.getRegistrations()).map(({ scope }) => scope),
  );
  expect(scopes).not.toContain(`${site.url}/`);
});
