// Releases come while a tab stays open.
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { Player } from '../support/player';
import { expect } from '../support/test';
import { test } from './site';

const OCCASIONS: Record<string, (page: Page) => Promise<unknown>> = {
  'after 15 minutes': (page) => page.clock.fastForward('15:00'),
  // A headless tab is always visible, so only the event can be had.
  'on being shown': (page) =>
    page.evaluate(() => document.dispatchEvent(new Event('visibilitychange'))),
  'on coming online': async (page) => {
    await page.context().setOffline(true);
    await page.context().setOffline(false);
  },
};

async function takeOffer(player: Player, release: 'first' | 'next'): Promise<void> {
  await expect(player.notices).toContainText('A new version of Gridplay is ready.', {
    timeout: 30_000,
  });
  const mark = player.page.locator('meta[name=next]');
  await expect(mark).toHaveCount(release === 'next' ? 0 : 1);
  await Promise.all([player.page.waitForEvent('load'), player.button('Reload').click()]);
  await expect(mark).toHaveCount(release === 'next' ? 1 : 0);
}

test.beforeEach(async ({ page, player, site }) => {
  test.slow();
  await page.clock.install();
  await player.open();
  await site.waitUntilStored(page);
});

for (const [occasion, bringAbout] of Object.entries(OCCASIONS)) {
  test(`an open tab is offered a new release ${occasion}`, async ({ page, player, site }) => {
    site.publishNext();
    await bringAbout(page);
    await takeOffer(player, 'next');
  });
}

test('a hard-reloaded tab is offered a new release', async ({ context, page, player, site }) => {
  const session = await context.newCDPSession(page);
  await Promise.all([
    page.waitForEvent('load'),
    session.send('Page.reload', { ignoreCache: true }),
  ]);
  await expect(player.squares).toHaveCount(100);
  site.publishNext();
  await OCCASIONS['on being shown'](page);
  await takeOffer(player, 'next');
});

test('a rollback with a new timestamp is offered while another tab still runs that release', async ({
  context,
  page,
  player,
  site,
}) => {
  const other = new Player(await context.newPage());
  await other.open();
  site.publishNext();
  await OCCASIONS['on being shown'](page);
  await takeOffer(player, 'next');

  site.publish('dist/app');
  const manifest = JSON.parse(readFileSync('dist/app/ngsw.json', 'utf8'));
  site.write('ngsw.json', JSON.stringify({ ...manifest, timestamp: Date.now() }));
  await OCCASIONS['on being shown'](page);
  await takeOffer(player, 'first');
});
