// Installs the committed HEAD the way a host would, outside the checkout.
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { expect, test, type Page } from '@playwright/test';
import { launch, runAtLowPriority } from './launch';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
/** Without the settings that `npm test` exports, which would point npm back at the checkout. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(config_local_prefix|package_|lifecycle_)/.test(name),
  ),
);

let folder: string;
let clone: string;

test.skip(!process.env['CI'], 'Installing the package takes minutes. Set CI=1 to test it.');
test.describe.configure({ timeout: 900_000 });

test.beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), 'gridplay-install-'));
  clone = join(folder, 'clone');
  await runAtLowPriority(`git clone "${ROOT}" clone`, { cwd: folder, env });
});

test.afterEach(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));

test("installs from npm pack's tarball", async ({ page }) => {
  await runAtLowPriority('npm pack', { cwd: clone, env });
  const [tarball] = readdirSync(clone).filter((name) => name.endsWith('.tgz'));
  await installAndPlay(join(clone, tarball), page);
});

test('installs from a local git URL', async ({ page }) => {
  await installAndPlay(`git+${pathToFileURL(clone)}`, page);
});

async function installAndPlay(source: string, page: Page): Promise<void> {
  const cwd = join(folder, 'host');
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'package.json'), '{}');
  await runAtLowPriority(`npm install --no-audit --no-fund "${source}"`, { cwd, env });
  expect(readdirSync(join(cwd, 'node_modules'))).not.toContain('@angular');

  // --no keeps npx from fetching a package of the same name if the command is missing.
  const { url, stop } = await launch('npx --no -- gridplay --port 0', { cwd, env });
  try {
    await page.goto(url);
    await page.getByRole('gridcell').first().click();
    await expect(page.getByText('Moves: 1').first()).toBeVisible();
  } finally {
    stop();
  }
}
