// The settings that keep a browser accessible, quiet and local.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findChrome, findFirefox } from '../../../scripts/browsers.js';

export type BrowserName = 'chromium' | 'firefox';

interface Browser {
  find(): string | undefined;
  /** Sets up a fresh profile folder, and returns the command-line arguments. */
  prepare(url: string, profile: string): string[];
}

const CHROMIUM_FLAGS = [
  '--kiosk',
  '--force-renderer-accessibility',
  '--accept-lang=en-US',
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  // Chromium's sandbox cannot run as root. Everyone else keeps it.
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

export const FIREFOX_PREFS = {
  'accessibility.force_disabled': -1, // -1 forces accessibility on.
  'intl.accept_languages': 'en-US',
  'network.dns.disabled': true,
  'network.trr.mode': 5, // No DNS over HTTPS either.
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'browser.aboutwelcome.enabled': false,
  'browser.newtab.preload': false, // Orca would announce the hidden tab as it loads.
  'browser.newtabpage.enabled': false,
  'browser.preonboarding.enabled': false,
  'browser.shell.checkDefaultBrowser': false,
  'browser.startup.homepage_override.mstone': 'ignore',
  'termsofuse.bypassNotification': true,
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'toolkit.telemetry.enabled': false,
  'app.normandy.enabled': false,
  'app.update.auto': false,
  'extensions.update.enabled': false,
};

export const BROWSERS: Record<BrowserName, Browser> = {
  chromium: {
    find: findChrome,
    prepare: (url, profile) => [...CHROMIUM_FLAGS, `--user-data-dir=${profile}`, `--app=${url}`],
  },
  firefox: {
    find: findFirefox,
    prepare(url, profile) {
      const lines = Object.entries(FIREFOX_PREFS).map(
        ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`,
      );
      mkdirSync(profile);
      writeFileSync(join(profile, 'user.js'), lines.join('\n'));
      return ['--kiosk', '--no-remote', '--profile', profile, url];
    },
  },
};
