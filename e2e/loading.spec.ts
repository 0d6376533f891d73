import { setTimeout } from 'node:timers/promises';
import { firstDownload } from './support/first-download';
import { expect, test, THREE_MOVES } from './support/test';

for (const game of ['turn-red', 'battleship', 'sonar']) {
  test(`${game} is playable within 140 kB, before dialogs, the picker, the win card and solvers`, async ({
    baseURL,
    page,
  }) => {
    const { gzipBytes, text, resources } = await firstDownload(page, `${baseURL}#/${game}`);
    expect(gzipBytes).toBeLessThanOrEqual(140_000);
    expect(text.includes('gridcell')).toBe(true);
    expect(resources.join()).not.toContain('worker');
    for (const lazy of ['cdk-dialog-container', 'saturation-lightness', 'The last seven days']) {
      expect(text.includes(lazy), lazy).toBe(false);
    }
  });
}

test('a download that stalls shows as a wait, which can be left', async ({ page, player }) => {
  await player.open(THREE_MOVES);
  await page.route('**/chunk-*.js', () => undefined);
  await player.button('Options').click();
  await expect(player.notices).toContainText('Still waiting');
  await player.button('Stop waiting').click();
  await expect(player.button('Options')).toBeFocused();
  await player.play('A1');
  await expect(player.text('Moves: 1')).toBeVisible();
});

test.describe('when a chunk fails to load', () => {
  test.use({ expectedErrors: /Failed to (load resource|fetch dynamically)/ });

  test('a dialog gives a message and a retry, and the game is kept', async ({ page, player }) => {
    await player.open(THREE_MOVES);
    await player.play('A1');
    await page.route('**/chunk-*.js', (route) => route.abort());
    await player.button('Options').click();
    await player.expectSpoken(/Part of Gridplay did not load/);
    await page.unrouteAll();
    await Promise.all([page.waitForEvent('load'), player.button('Retry').click()]);
    await expect(player.text('Moves: 1')).toBeVisible();
    await player.openOptions();
  });

  test('a retry in that very instant reloads, on a slow host too', async ({
    baseURL,
    page,
    player,
  }) => {
    await player.open();
    await page.route('**/chunk-*.js', (route) => route.abort());
    await page.route(baseURL, async (route) => {
      if (route.request().isNavigationRequest()) await setTimeout(600);
      await page.unroute('**/chunk-*.js');
      await route.continue();
    });
    await page.evaluate(() => {
      new MutationObserver((_, observer) => {
        const retry = [...document.querySelectorAll('button')].find(
          (b) => b.textContent === 'Retry',
        );
        if (retry) observer.disconnect();
        retry?.click();
      }).observe(document, { childList: true, subtree: true });
    });
    await Promise.all([page.waitForEvent('load'), player.button('Options').click()]);
    await expect(player.squares).toHaveCount(100);
  });

  test('the retry for a game opens that game', async ({ page, player }) => {
    await player.open();
    await page.route('**/chunk-*.js', (route) => route.abort());
    await page.getByRole('link', { name: 'Battleship' }).click();
    await expect(player.notices).toContainText('did not load');
    await page.unrouteAll();
    await player.button('Retry').click();
    await expect(player.squares).toHaveCount(16);
  });
});

test.describe('the Content-Security-Policy', () => {
  test.use({ expectedErrors: /Trusted|Content Security Policy/ });

  test('is in the page itself, and refuses markup and inline script', async ({ page, player }) => {
    const response = await page.goto('./');
    expect(response.headers()).not.toHaveProperty('content-security-policy');
    await expect(player.squares).toHaveCount(100);
    await expect(page.locator('meta[http-equiv]')).toHaveAttribute(
      'content',
      /^default-src 'self';/,
    );
    await expect(page.evaluate(() => (document.body.innerHTML = '<b>x</b>'))).rejects.toThrow(
      'TrustedHTML',
    );
    await expect(
      page.evaluate(() => (document.createElement('script').text = '1')),
    ).rejects.toThrow('TrustedScript');
  });
});
