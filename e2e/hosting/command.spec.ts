import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@playwright/test';
import { launch } from './launch';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

function gridplay(args: string[], { cwd = ROOT, PORT = '' } = {}) {
  const env = { ...process.env, PORT };
  return spawnSync(process.execPath, ['bin/gridplay.js', ...args], {
    cwd,
    env,
    encoding: 'utf8',
    timeout: 10_000,
  });
}

function expectRefusal({ status, stderr }: ReturnType<typeof gridplay>, cause: string): void {
  expect(stderr).toContain(cause);
  expect(stderr, 'no stack trace').not.toMatch(/^\s+at /m);
  expect(status).toBe(1);
}

test('--help lists every flag', () => {
  const { status, stdout } = gridplay(['--help']);
  for (const flag of ['--port', '--host', '--help', '--version']) expect(stdout).toContain(flag);
  expect(status).toBe(0);
});

test("--version prints the package's version", () => {
  const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')) as {
    version: string;
  };
  expect(gridplay(['--version']).stdout.trim()).toBe(version);
});

for (const { title, flags, PORT } of [
  { title: 'PORT picks the port', flags: '', PORT: '0' },
  { title: '--port wins over PORT', flags: '--port 0', PORT: 'unused' },
  { title: '--host picks the address', flags: '--host 127.0.0.1', PORT: '0' },
]) {
  test(`${title}, and the printed address serves the page`, async ({ request }) => {
    const env = { ...process.env, PORT };
    const { url, stop } = await launch(`node bin/gridplay.js ${flags}`, { cwd: ROOT, env });
    try {
      expect(url).toMatch(/^http:\/\/127\.0\.0\.1:(?!8080\/)[1-9]\d+\/$/);
      await expect(await request.get(url)).toBeOK();
    } finally {
      stop();
    }
  });
}

test('names a busy port', ({ baseURL }) => {
  const { port } = new URL('/', baseURL);
  expectRefusal(gridplay(['--port', port]), `Port ${port} is in use`);
});

test('names an invalid port', () => {
  for (const port of ['abc', '65536', '-1', '80.5', '0x50', '']) {
    expectRefusal(gridplay([`--port=${port}`]), `Invalid port "${port}"`);
  }
  expectRefusal(gridplay([], { PORT: 'abc' }), 'Invalid port "abc"');
});

test('names a bad host', () => {
  // An empty label is no valid name, so the look-up fails without asking a name server.
  expectRefusal(gridplay(['--port=0', '--host=127..1']), 'Host "127..1" is not an address');
  expectRefusal(gridplay(['--port=0', '--host=']), '--host needs an address');
});

test('names an unknown flag, a missing value and a stray argument', () => {
  expectRefusal(gridplay(['--prot']), "Unknown option '--prot'");
  expectRefusal(gridplay(['--port']), 'argument missing');
  expectRefusal(gridplay(['3000']), "Unexpected argument '3000'");
});

test('names a missing build', () => {
  // Inside the checkout, where the copy still finds sirv.
  const cwd = test.info().outputPath();
  for (const path of ['bin', 'package.json'])
    cpSync(join(ROOT, path), join(cwd, path), { recursive: true });
  expectRefusal(gridplay(['--port=0'], { cwd }), 'Run "npm run build"');
});
