import { join } from 'node:path';
import { expect, THREE_MOVES } from '../support/test';
import { tourViews } from '../support/views';
import { runAtLowPriority } from './launch';
import { test } from './site';

test('after one visit, everything works offline', async ({ page, player, site }) => {
  test.slow();
  await player.open();
  await site.waitUntilStored(page);
  site.stop();
  await page.goto('about:blank');
  const views: string[] = [];
  await tourViews(player, async (view) => void views.push(view));
  expect(views).toHaveLength(31);
  await player.open(THREE_MOVES);
  await player.button('Hint').click();
  await player.expectHint('A1', '3 moves to go.');
  await expect(player.notices).not.toContainText('did not load');
});

test('can be installed', async ({ context, page, player, subPath }) => {
  await player.open();
  const session = await context.newCDPSession(page);
  const { url, errors, data } = await session.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const { display, start_url, icons } = JSON.parse(data);
  expect([display, new URL(start_url, url).pathname]).toEqual(['standalone', subPath]);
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
  await runAtLowPriority(`npx ng build --named-chunks --output-path "${next}"`, {
    env: { ...process.env, NG_BUILD_OPTIMIZE_CHUNKS: '1' },
  });
  const release = () => page.locator('script[src^=main]').getAttribute('src');

  await player.open(THREE_MOVES);
  await site.waitUntilStored(page);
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
