import type { Page } from '@playwright/test';
import { gzipSync } from 'node:zlib';

/** Loads a page and weighs all that it asked for before its board was there to be played. */
export async function firstDownload(
  page: Page,
  url: string,
): Promise<{ gzipBytes: number; text: string; resources: string[] }> {
  await page.addInitScript(`new MutationObserver(() => {
    if (document.querySelector('[role=gridcell]')) window.playableAt ??= performance.now();
  }).observe(document, { childList: true, subtree: true })`);
  await page.goto(url, { waitUntil: 'networkidle' });
  await page.locator('[role=gridcell]').first().waitFor();
  const resources = await page.evaluate<string[]>(`
    performance.getEntriesByType('resource').filter(({ startTime }) => startTime < playableAt).map(({ name }) => name)`);
  const files = await Promise.all(
    [...new Set([url, ...resources])].map(async (file) => (await page.request.get(file)).body()),
  );
  return {
    gzipBytes: files.reduce((sum, file) => sum + gzipSync(file, { level: 9 }).length, 0),
    text: files.join('\n'),
    resources,
  };
}
