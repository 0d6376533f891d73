// The connection breaks while the service worker makes its first copy.
import type { Page } from '@playwright/test';
import type { Player } from '../support/player';
import { expect, THREE_MOVES } from '../support/test';
import { type Site, test } from './site';

test.use({
  expectedErrors:
    /Failed to load resource|Response not Ok|Manifest fetch failed|fetching the script|NG05604/,
});
test.describe.configure({ timeout: 120_000 });

async function visitUntilCutOff(player: Player, site: Site, dropping: RegExp): Promise<void> {
  site.dropping = dropping;
  await player.open();
  await player.page.waitForFunction(() => navigator.serviceWorker.controller);
  await expect
    .poll(() => workerState(player.page), { timeout: 30_000 })
    .toMatch(/Driver state: (EXISTING_CLIENTS_ONLY|SAFE_MODE)/);
  expect(await site.missingFrom(player.page)).not.toEqual([]);
  site.dropping = null;
}

const workerState = (page: Page) => page.evaluate(async () => (await fetch('ngsw/state')).text());

async function expectToWorkOffline(player: Player, site: Site): Promise<void> {
  await site.waitUntilStored(player.page);
  site.stop();
  await player.page.goto('about:blank');
  await player.open(THREE_MOVES);
  await player.button('Hint').click();
  await player.expectHint('A1', '3 moves to go.');
  await player.openOptions();
}

// The worker downloads at once on 127.0.0.1, and when idle under any other name.
for (const hostname of ['127.0.0.1', 'gridplay.localhost']) {
  test.describe(`on ${hostname}`, () => {
    test.use({ hostname });

    for (const [part, dropping] of [
      ['a file', /icon-512/],
      ['the list of files', /ngsw\.json/],
    ] as const) {
      test(`the next visit completes a download that lost ${part}`, async ({ player, site }) => {
        await visitUntilCutOff(player, site, dropping);
        await player.page.goto('about:blank');
        await player.open();
        await expectToWorkOffline(player, site);
      });
    }

    test('coming online completes a download that lost the list of files', async ({
      context,
      player,
      site,
    }) => {
      await visitUntilCutOff(player, site, /ngsw\.json/);
      await context.setOffline(true);
      await context.setOffline(false);
      await expectToWorkOffline(player, site);
    });
  });
}

test('coming online fetches a worker that never arrived', async ({ context, player, site }) => {
  site.dropping = /ngsw-worker/;
  // Angular's code for a registration that failed.
  const failed = player.page.waitForEvent('console', (line) => line.text().includes('NG05604'));
  await player.open();
  await failed;
  expect(await site.missingFrom(player.page)).toContain('./index.html');
  site.dropping = null;
  await context.setOffline(true);
  await context.setOffline(false);
  await expectToWorkOffline(player, site);
});
