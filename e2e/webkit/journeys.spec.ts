// WebKitGTK is Safari's engine, not Safari. Playwright cannot drive it, so these use WebDriver.
import { test as base, expect } from '@playwright/test';
import { Key } from 'selenium-webdriver';
import { findProgram, findWebKitDriver } from '../../scripts/browsers.js';
import type { Driver } from '../portable/driver';
import { JOURNEYS } from '../portable/journeys';
import { PortablePlayer } from '../portable/portable-player';
import { Processes } from '../screen-reader/harness/processes';
import { launchWebKit } from './launch';

const KEYS = {
  Tab: Key.TAB,
  Enter: Key.RETURN,
  Space: Key.SPACE,
  PageDown: Key.PAGE_DOWN,
  ArrowRight: Key.ARROW_RIGHT,
};

/** The driver has no console log, so each page keeps its own from the moment it has loaded. */
const WATCH_ERRORS = `
  window.errors = [];
  console.error = (error) => errors.push(String(error));
  addEventListener('error', ({ message }) => errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)));
  addEventListener('securitypolicyviolation', (event) => errors.push(event.violatedDirective));`;

const test = base.extend<{ driver: Driver }>({
  driver: async ({ viewport }, use) => {
    const processes = new Processes();
    try {
      const webkit = await launchWebKit(processes);
      const expectNoErrors = async () =>
        expect(await webkit.executeScript('return window.errors ?? []')).toEqual([]);
      const load = async (navigate: () => Promise<void>) => {
        await expectNoErrors();
        await navigate();
        await webkit.executeScript(WATCH_ERRORS);
      };
      await webkit.manage().window().setRect(viewport);
      await use({
        goto: (url) => load(() => webkit.get(url)),
        reload: () => load(() => webkit.navigate().refresh()),
        evaluate: (run, argument) => webkit.executeScript(run, argument ?? null),
        click: (x, y) => webkit.actions().move({ x, y, duration: 0 }).click().perform(),
        press: (key) => webkit.actions().sendKeys(KEYS[key]).perform(),
        type: (text) => webkit.actions().sendKeys(text).perform(),
        resize: (width) => webkit.manage().window().setRect({ width, height: 640 }),
      });
      await expectNoErrors();
    } finally {
      await processes.stop();
    }
  },
});

test.skip(
  !findWebKitDriver() || !findProgram('Xvfb'),
  'WebKitGTK is not installed. On Debian, install webkit2gtk-driver and xvfb.',
);

for (const [title, journey] of Object.entries(JOURNEYS)) {
  test(title, ({ driver, baseURL }) => journey(new PortablePlayer(driver, baseURL)));
}
