// Gets the tests a browser on a computer that has none.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { findChrome } from './browsers.js';

const FROM_DEBIAN = 'apt-get update && apt-get install -y chromium';
const FROM_PLAYWRIGHT = 'npx playwright install chromium';

/** Returns the browser's path, or prints what to do and returns nothing. */
export function installChrome() {
  if (process.env['CHROME_BIN']) {
    console.error(
      `CHROME_BIN is "${process.env['CHROME_BIN']}", which is not a program. Fix or unset it.`,
    );
    return undefined;
  }
  const command = process.getuid?.() === 0 && isDebian() ? FROM_DEBIAN : FROM_PLAYWRIGHT;
  console.log(`Found no Chrome or Chromium. Running: ${command}`);
  spawnSync(command, { shell: true, stdio: 'inherit' });

  const chrome = findChrome();
  if (!chrome) console.error(`Could not install Chromium. Set CHROME_BIN, or run: ${command}`);
  return chrome;
}

/** Debian itself: Ubuntu's package is a stub for a snap. */
function isDebian() {
  return (
    existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'))
  );
}
