import { test as base, expect } from '@playwright/test';
import { makeLocatorsPatient, watchScreen } from './patience';
import { Player } from './player';

export { expect };

/** Solved by pressing A1, C3 and E4, and by nothing shorter. */
export const THREE_MOVES = '#/turn-red?size=5x5&board=c51e708';
/** The ships are on A4 and B4, and on A1 and A2. */
export const MINI = '#/battleship?seed=12345';
/** J1-J5, E2-E5, C7-E7, C4-C6 and D8-E8. */
export const CLASSIC = '#/battleship?seed=12345&fleet=classic';

/** Its ships that are not given are on A1, B1, E1, E2, A4, C4 and A6. */
export const SONAR =
  '#/sonar?ships=3-2-2-1-1-1&rows=3-1-1-2-2-1&columns=3-1-3-0-3-0&given=C3t-C5b-E5s';

/** Wednesday, September 30 takes the most room. */
export const LONG_DATE = new Date(2026, 8, 30, 12);

/** On each of these, every game is in view with no scrolling. */
export const WINDOWS = [
  [1366, 625],
  [1280, 720],
  [390, 664],
  [360, 640],
  [844, 390],
];

/**
 * Every journey also fails on a console error, which is how Chromium reports a violation of the
 * Content-Security-Policy, and on a request to another origin.
 */
export const test = base.extend<{ player: Player; expectedErrors: RegExp | null }>({
  expectedErrors: [null, { option: true }],
  player: async ({ page, context, expectedErrors }, use) => {
    const faults: string[] = [];
    context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    context.on('weberror', (error) => faults.push(error.error().message));
    page.on('request', (request) => {
      const isOwn =
        request.isNavigationRequest() ||
        new URL(request.url()).origin === new URL(page.url()).origin;
      if (!isOwn) faults.push(`A request to ${request.url()}`);
    });
    await context.addInitScript(watchScreen);
    makeLocatorsPatient(page);
    await use(new Player(page));
    expect(faults.filter((fault) => !expectedErrors?.test(fault))).toEqual([]);
  },
});
