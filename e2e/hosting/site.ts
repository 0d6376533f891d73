// Serves a copy of the build, with the service worker on, from a host that a test can break.
import { createHash } from 'node:crypto';
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { dirname, join } from 'node:path';
import type { Page } from '@playwright/test';
import { serve } from '../../bin/server.js';
import { expect, test as base } from '../support/test';

export interface Site {
  url: string;
  /** The host drops each request whose address matches. */
  dropping: RegExp | null;
  publish(build: string): void;
  /** Publishes a release whose page has a `<meta name="next">`. */
  publishNext(): void;
  write(path: string, text: string): void;
  stop(): void;
  /** The files of the current release that the browser has not stored. */
  missingFrom(page: Page): Promise<string[]>;
  waitUntilStored(page: Page): Promise<void>;
}

export const test = base.extend<{ hostname: string; subPath: string; site: Site }>({
  hostname: ['127.0.0.1', { option: true }],
  subPath: ['/school/games/', { option: true }],
  serviceWorkers: 'allow',
  baseURL: ({ site }, use) => use(site.url),
  site: async ({ hostname, subPath }, use, testInfo) => {
    const folder = testInfo.outputPath('site');
    const file = (path: string) => join(folder, subPath, path);
    const read = (path: string) => readFileSync(file(path), 'utf8');
    const server = await serve({ folder, port: 0 });
    server.prependListener('request', ({ url, socket }) => {
      if (site.dropping?.test(url)) socket.destroy();
    });

    const site: Site = {
      url: `http://${hostname}:${(server.address() as AddressInfo).port}${subPath}`,
      dropping: null,
      publish(build) {
        rmSync(folder, { recursive: true, force: true });
        cpSync(build, file(''), { recursive: true });
      },
      publishNext() {
        const html = read('index.html').replace('</head>', '<meta name="next"></head>');
        const manifest = JSON.parse(read('ngsw.json'));
        manifest.hashTable['./index.html'] = createHash('sha1').update(html).digest('hex');
        site.write('index.html', html);
        site.write('ngsw.json', JSON.stringify(manifest));
      },
      write(path, text) {
        mkdirSync(dirname(file(path)), { recursive: true });
        writeFileSync(file(path), text);
        for (const copy of ['.br', '.gz']) rmSync(file(path + copy), { force: true });
      },
      stop() {
        server.close();
        server.closeAllConnections();
      },
      // This makes no request, which would wake the worker and do the app's work for it.
      missingFrom: (page) =>
        page.evaluate(
          async (urls) => {
            const copies = await Promise.all(
              urls.map((url) => caches.match(url, { ignoreVary: true })),
            );
            return urls.filter((_, index) => !copies[index]);
          },
          Object.keys(JSON.parse(read('ngsw.json')).hashTable),
        ),
      async waitUntilStored(page) {
        await expect.poll(() => site.missingFrom(page), { timeout: 30_000 }).toEqual([]);
        await page.waitForFunction(() => navigator.serviceWorker.controller);
      },
    };
    site.publish('dist/app');
    await use(site);
    site.stop();
  },
});
