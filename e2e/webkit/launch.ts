// Starts WebKitGTK on a display of its own, as it has no headless mode.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { WebDriver, Capabilities } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { findWebKitDriver } from '../../scripts/browsers.js';
import type { Processes } from '../screen-reader/harness/processes';

const HOST = '127.0.0.1';

export async function launchWebKit(processes: Processes): Promise<WebDriver> {
  const { dir } = processes;
  // Only PATH is inherited, so the user's own display, proxy and settings stay out.
  const env: NodeJS.ProcessEnv = {
    PATH: process.env['PATH'],
    HOME: dir,
    XDG_RUNTIME_DIR: dir,
    LANG: 'C.UTF-8',
    GSETTINGS_BACKEND: 'memory',
    NO_AT_BRIDGE: '1',
    // With no GPU, the compositor draws through Mesa's software driver, which can crash the page.
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    // GTK would launch a bus that outlives the test, and whose portal mounts a folder in `dir`.
    DBUS_SESSION_BUS_ADDRESS: 'disabled:',
  };
  // Without this, the browser's own controls keep the window wider than a phone.
  const gtk = join(dir, '.config/gtk-3.0');
  mkdirSync(gtk, { recursive: true });
  writeFileSync(join(gtk, 'gtk.css'), '* { min-width: 0; margin: 0; padding: 0; font-size: 4px; }');

  const xvfbArgs = '-displayfd 1 -nolisten tcp -noreset -screen 0 1280x900x24'.split(' ');
  env['DISPLAY'] = `:${await processes.waitFor('Xvfb', processes.start('Xvfb', xvfbArgs, env))}`;

  const port = await findFreePort(HOST);
  const url = `http://${HOST}:${port}`;
  processes.start(findWebKitDriver(), [`--host=${HOST}`, `--port=${port}`], env);
  await waitForServer(url, 30_000);
  // With no capabilities, the driver starts the MiniBrowser that it was packaged with.
  return WebDriver.createSession(new Executor(new HttpClient(url)), new Capabilities());
}
