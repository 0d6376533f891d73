import { defineConfig } from '@playwright/test';
import { findChrome } from './scripts/browsers.js';

export default defineConfig({
  testDir: 'e2e',
  testMatch: '*.spec.ts',
  forbidOnly: Boolean(process.env['CI']),
  retries: 0,
  // The limits only end what hangs: two browsers share the machine.
  timeout: 60_000,
  expect: { timeout: 10_000 },
  workers: 2,
  reporter: 'list',
  webServer: {
    // A free port lets runs overlap. Playwright passes the named group on as GRIDPLAY_URL.
    command: 'node bin/gridplay.js --port 0',
    wait: { stdout: /(?<gridplay_url>http:\/\/127\.0\.0\.1:\d+\/)/ },
  },
  use: {
    baseURL: process.env['GRIDPLAY_URL'],
    locale: 'en-US',
    serviceWorkers: 'block',
    launchOptions: {
      executablePath: findChrome(),
      // Playwright turns background networking off, but Chromium still looks up a few hosts.
      args: [
        '--disable-quic',
        '--host-resolver-rules=MAP gridplay.localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
      ],
    },
  },
  projects: [
    // Orca allows one instance, and mostly waits for silence, so the rest runs beside it.
    { name: 'orca', testDir: 'e2e/screen-reader', workers: 1, timeout: 600_000 },
    { name: 'chromium', testMatch: /[\\/]e2e[\\/][^\\/]+\.spec\.ts$/ },
    { name: 'hosting', testDir: 'e2e/hosting' },
    { name: 'firefox', testDir: 'e2e/firefox', timeout: 120_000 },
    { name: 'webkit', testDir: 'e2e/webkit', timeout: 120_000 },
  ],
});
