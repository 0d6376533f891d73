// Playwright cannot drive a stock Firefox, so these go through Puppeteer.
import { test as base, expect } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import { findFirefox } from '../../scripts/browsers.js';
import type { Driver } from '../portable/driver';
import { JOURNEYS } from '../portable/journeys';
import { PortablePlayer } from '../portable/portable-player';
import { FIREFOX_PREFS } from '../screen-reader/harness/browsers';

const test = base.extend<{ driver: Driver }>({
  driver: async ({ viewport }, use) => {
    const browser = await puppeteer.launch({
      browser: 'firefox',
      executablePath: findFirefox(),
      extraPrefsFirefox: FIREFOX_PREFS,
      defaultViewport: viewport,
    });
    const page = await browser.newPage();
    const errors: unknown[] = [];
    page.on('pageerror', (error) => errors.push(error));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await use({
      goto: async (url) => void (await page.goto(url)),
      reload: async () => void (await page.reload()),
      evaluate: (run, argument) => page.evaluate(run, argument),
      click: (x, y) => page.mouse.click(x, y),
      press: (key) => page.keyboard.press(key === 'Space' ? ' ' : key),
      type: (text) => page.keyboard.type(text),
      resize: (width) => page.setViewport({ width, height: 640 }),
    });
    await browser.close();
    expect(errors).toEqual([]);
  },
});

test.skip(!findFirefox(), 'Firefox is not installed. Install it, or set FIREFOX_BIN.');

for (const [title, journey] of Object.entries(JOURNEYS)) {
  test(title, ({ driver, baseURL }) => journey(new PortablePlayer(driver, baseURL)));
}
