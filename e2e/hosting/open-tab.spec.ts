// A tab stays open from its first visit, and never navigates.
import type { Page } from '@playwright/test';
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

for (const [occasion, bringAbout] of Object.entries(OCCASIONS)) {
  test(`an open tab is offered a new release ${occasion}`, async ({ page, player, site }) => {
    test.slow();
    await page.clock.install();
    await player.open();
    await site.waitUntilStored(page);
    site.publishNext();
    await bringAbout(page);
    await expect(player.notices).toContainText('A new version of Gridplay is ready.', {
      timeout: 30_000,
    });
    await expect(page.locator('meta[name=next]')).toHaveCount(0);
    await player.button('Reload').click();
    await expect(page.locator('meta[name=next]')).toHaveCount(1);
  });
}
