// Playwright cannot drive a stock Firefox, so these go through Puppeteer.
import { test as base, expect } from '@playwright/test';
import puppeteer, { type KeyInput, type Page } from 'puppeteer-core';
import { findFirefox } from '../../scripts/browsers.js';
import { FIREFOX_PREFS } from '../screen-reader/harness/browsers';
import { CLASSIC, MINI, THREE_MOVES } from '../support/test';

const test = base.extend<{ firefox: Page }>({
  firefox: async ({ viewport }, use) => {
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
    await use(page);
    await browser.close();
    expect(errors).toEqual([]);
  },
});

test.skip(!findFirefox(), 'Firefox is not installed. Install it, or set FIREFOX_BIN.');

const square = (place: string) =>
  `::-p-xpath(//*[@role="gridcell"][starts-with(normalize-space(), "${place},")])`;
const button = (name: string) =>
  `::-p-xpath(//button[normalize-space()="${name}"][not(ancestor::*[@hidden])])`;

async function expectText(page: Page, text: string, selector = 'main') {
  await expect
    .poll(() => page.evaluate((found) => document.querySelector(found)?.textContent, selector), {
      timeout: 15_000,
    })
    .toContain(text);
}

async function open(page: Page, url: string) {
  await page.goto(url);
  await expectText(page, 'Puzzle opened.');
}

async function click(page: Page, ...selectors: string[]) {
  for (const selector of selectors) await page.locator(selector).click();
}

async function press(page: Page, ...keys: KeyInput[]) {
  for (const key of keys) await page.keyboard.press(key);
}

test('TurnRed is won by mouse, across an undo and a reload', async ({ baseURL, firefox }) => {
  await open(firefox, baseURL + THREE_MOVES);
  await click(firefox, square('A1'), square('C3'), button('Undo'));
  await firefox.reload();
  await click(firefox, button('Redo'), square('E4'));
  await expectText(firefox, 'You won in 3 moves. That is par!', '[aria-live]');
});

test('TurnRed is won by keyboard, following hints', async ({ baseURL, firefox }) => {
  await open(firefox, baseURL + THREE_MOVES);
  await press(firefox, 'Tab', 'Tab', 'Tab', 'Tab', 'Tab');
  for (const place of ['A1', 'C3', 'E4']) {
    await press(firefox, 'h');
    await expectText(firefox, `Hint: press ${place}.`, '[aria-live]');
    await press(firefox, ' ');
  }
  await expectText(firefox, 'You won in 3 moves');
});

test('Battleship is won by mouse and keyboard on the same layout as in Chromium', async ({
  baseURL,
  firefox,
}) => {
  await open(firefox, baseURL + MINI);
  await click(firefox, square('A1'), square('A2'));
  await press(firefox, 'PageDown', 'Enter', 'ArrowRight', 'Enter');
  await expectText(firefox, 'You won in 4 clicks. The hints would have needed');
});

test('Classic gives odds, and asks before Start drops it', async ({ baseURL, firefox }) => {
  await open(firefox, baseURL + CLASSIC);
  await click(firefox, square('J1'), button('Show odds'));
  await expectText(firefox, 'J1, carrier', '[role=grid]');
  await expectText(firefox, '%', '[role=grid]');
  await click(firefox, button('Start'), button('Quit game'));
  await expectText(firefox, 'Clicks: 0');
});

test('Options previews, cancels, saves and survives a reload', async ({ baseURL, firefox }) => {
  await open(firefox, baseURL + THREE_MOVES);
  for (const [answer, color] of [
    ['Cancel', 'red'],
    ['OK', 'teal'],
  ]) {
    await click(firefox, button('Options'));
    await firefox.locator('mat-form-field input').fill('teal');
    await expectText(firefox, 'E1, teal');
    await click(firefox, button(answer));
    await firefox.waitForSelector('[role=dialog]', { hidden: true });
    await expectText(firefox, `E1, ${color}`);
  }
  await firefox.reload();
  await expectText(firefox, 'E1, teal');
});

test('the 10x10 board fits 320 px', async ({ baseURL, firefox }) => {
  await firefox.setViewport({ width: 320, height: 640 });
  await firefox.goto(baseURL);
  const { x, width } = await (await firefox.waitForSelector(square('J10'))).boundingBox();
  expect(width).toBeGreaterThanOrEqual(24);
  expect(x + width).toBeLessThanOrEqual(320);
});
