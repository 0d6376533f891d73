import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@playwright/test';
import { serve } from '../../bin/server.js';

const SITE = fileURLToPath(new URL('../../dist/app', import.meta.url));
const PAGE = '<!doctype html>';

const bundles = () =>
  readdirSync(SITE).filter((name) => /^(main|chunk|styles|worker)-\w+\.(js|css)$/.test(name));

test('caches hashed files for good', async ({ request }) => {
  expect(bundles()).not.toEqual([]);
  for (const name of bundles()) {
    const response = await request.get(name);
    expect(response.headers()['cache-control'], name).toBe('public, max-age=31536000, immutable');
  }
});

test('never caches the page or any other file with a lasting name', async ({ request }) => {
  for (const path of ['/', '/?from=a-ABCD1234.js', 'index.html', 'ngsw.json', 'ngsw-worker.js']) {
    const response = await request.get(path);
    await expect(response).toBeOK();
    expect(response.headers()['cache-control'], path).toBe('no-cache');
  }
});

test('answers 304 for a page that has not changed', async ({ request }) => {
  const { etag } = (await request.get('/')).headers();
  expect((await request.get('/', { headers: { 'If-None-Match': etag } })).status()).toBe(304);
});

for (const [accepted, encoding] of [
  ['gzip, deflate, br', 'br'],
  ['gzip', 'gzip'],
  ['identity', undefined],
  ['gzip, br;q=0', 'gzip'],
  ['br;q=0.0, gzip; q=0', undefined],
  ['*, br;q=0', 'gzip'],
  ['GZIP;q=0.5', 'gzip'],
] as const) {
  test(`sends ${encoding ?? 'plain'} files to a client that accepts ${accepted}`, async ({
    request,
  }) => {
    for (const name of ['', ...bundles()]) {
      const response = await request.get(`/${name}`, { headers: { 'Accept-Encoding': accepted } });
      expect(response.headers()['content-encoding'], name).toBe(encoding);
      expect(response.headers()['content-type']).toMatch(/^text\/(html|javascript|css)/);
      expect(response.headers()['vary']).toBe('Accept-Encoding');
      expect(await response.text()).toBe(readFileSync(join(SITE, name || 'index.html'), 'utf8'));
    }
  });
}

test('ships the third-party licenses', async ({ request }) => {
  expect(await (await request.get('3rdpartylicenses.txt')).text()).toContain('@angular/core');
});

test('answers an uncached 404 for what is not there', async ({ request }) => {
  for (const path of ['/nowhere', '/chunk-AAAAAAAA.js', '/..%2f..%2fpackage.json', '/%', '/%00']) {
    const response = await request.get(path);
    expect(response.status(), path).toBe(404);
    expect(response.headers()['cache-control']).toBe('no-cache');
  }
});

test('answers HEAD, and refuses POST', async ({ request }) => {
  expect((await request.head('/')).status()).toBe(200);
  expect((await request.post('/')).status()).toBe(405);
});

test('sends the whole file whatever the Range header says', async ({ request }) => {
  for (const Range of ['bytes=9-2', 'bytes=-5', 'bytes=99999999-', 'nonsense']) {
    const response = await request.get('/', { headers: { Range } });
    expect(response.status(), Range).toBe(200);
    expect(await response.text()).toContain(PAGE);
  }
});

test('keeps serving while its folder is rebuilt', async ({ request }) => {
  const folder = test.info().outputPath('site');
  const build = (page: string) => {
    mkdirSync(folder);
    writeFileSync(join(folder, 'index.html'), page);
  };
  build('first');
  const server = await serve({ folder, port: 0 });
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  try {
    expect(await (await request.get(url)).text()).toBe('first');
    rmSync(folder, { recursive: true });
    expect((await request.get(url)).status()).toBe(404);
    build('the second');
    expect(await (await request.get(url)).text()).toBe('the second');
  } finally {
    server.close();
  }
});
