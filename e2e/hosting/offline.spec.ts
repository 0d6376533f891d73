// Serves a copy of the build from a sub-path, with the service worker on.
import { execFileSync } from 'node:child_process';
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { serve } from '../../bin/server.js';
import { expect, test as base, THREE_MOVES } from '../support/test';
import { tourViews } from '../support/views';

const SUB_PATH = 'school/games';

const test = base.extend<{ site: { url: string; publish(build: string): void; stop(): void } }>({
  site: async ({ browserName }, use, testInfo) => {
    const folder = testInfo.outputPath(browserName);
    const publish = (build: string) => {
      rmSync(folder, { recursive: true, force: true });
      cpSync(build, join(folder, SUB_PATH), { recursive: true });
    };
    publish('dist/app');
    const server = await serve({ folder, port: 0 });
    const stop = () => {
      server.close();
      server.closeAllConnections();
    };
    await use({ url: `http://127.0.0.1:${server.address().port}/${SUB_PATH}/`, publish, stop });
    stop();
  },
  baseURL: ({ site }, use) => use(site.url),
  serviceWorkers: 'allow',
});

async function waitUntilCached(page: Page): Promise<void> {
  const isCached = () =>
    page.evaluate(async () => {
      const { hashTable } = await (await fetch('ngsw.json')).json();
      const copies = await Promise.all(
        Object.keys(hashTable).map((file) => caches.match(file, { ignoreVary: true })),
      );
      return navigator.serviceWorker.controller !== null && copies.every(Boolean);
    });
  await expect.poll(isCached, { timeout: 30_000 }).toBe(true);
}

test('after one visit, everything works offline', async ({ page, player, site }) => {
  test.slow();
  await player.open();
  await waitUntilCached(page);
  site.stop();
  await page.goto('about:blank');
  const views: string[] = [];
  await tourViews(player, async (view) => void views.push(view));
  expect(views).toHaveLength(11);
  await player.open(THREE_MOVES);
  await player.button('Hint').click();
  await player.expectTold('Hint: press A1. 3 moves to go.');
  await expect(player.notices).not.toContainText('did not load');
});

test('can be installed', async ({ context, page, player }) => {
  await player.open();
  const session = await context.newCDPSession(page);
  const { url, errors, data } = await session.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const { display, start_url, icons } = JSON.parse(data);
  expect([display, new URL(start_url, url).pathname]).toEqual(['standalone', `/${SUB_PATH}/`]);
  for (const side of [192, 512]) {
    const { src } = icons.find(({ sizes }) => sizes === `${side}x${side}`);
    const png = await (await page.request.get(new URL(src, url).href)).body();
    expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([side, side]);
  }
});

test('a new release is offered, never forced, and the game survives it', async ({
  page,
  player,
  site,
}) => {
  test.setTimeout(300_000);
  const next = test.info().outputPath('next');
  execFileSync(process.execPath, [
    'node_modules/@angular/cli/bin/ng.js',
    'build',
    '--named-chunks',
    '--output-path',
    next,
  ]);
  const release = () => page.locator('script[src^=main]').getAttribute('src');

  await player.open(THREE_MOVES);
  await waitUntilCached(page);
  const first = await release();
  await player.play('A1');
  site.publish(join(next, 'browser'));
  await player.reload();
  await expect(player.notices).toContainText('A new version of Gridplay is ready.', {
    timeout: 60_000,
  });

  await player.play('C3');
  await player.openOptions();
  await player.answer('Cancel');
  expect(await release()).toBe(first);
  await Promise.all([page.waitForEvent('load'), player.button('Reload').click()]);
  expect(await release()).not.toBe(first);
  await player.play('E4');
  await expect(player.text('You won in 3 moves')).toBeVisible();
});
