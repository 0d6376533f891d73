import type { Locator, Page } from '@playwright/test';

/** A new screen may ignore a repeat of the last press for this long. */
export const LOOK_MS = 800;
/** A press this close to the last may be taken for a repeat. */
export const NEAR_PX = 110;

declare global {
  /** The last press, and when something that could be a new screen last came or went. */
  var lastSeen: { key?: string; x?: number; y?: number; changedAt: number } | undefined;
  var undrawnPresses: number | undefined;
}

/** Runs in the page, before the app does. */
export function watchScreen(): void {
  window.lastSeen = { changedAt: -Infinity };
  const note = (press: object) => (lastSeen = { changedAt: lastSeen.changedAt, ...press });
  addEventListener('keydown', ({ key }) => note({ key }), true);
  addEventListener('mousedown', ({ x, y }) => note({ x, y }), true);
  // Taken now, since a journey may put a clock of its own in their place.
  const [onFrame, soon] = [requestAnimationFrame, setTimeout];
  window.undrawnPresses = 0;
  const awaitFrame = () => {
    undrawnPresses++;
    onFrame(() => soon(() => undrawnPresses--));
  };
  for (const type of ['keydown', 'click']) addEventListener(type, awaitFrame, true);
  let screen = '';
  new MutationObserver(() => {
    const parts = document.querySelectorAll('h1, h2, button, a, [hidden], [aria-modal]');
    const now = [...parts].map((part) => (part.matches('h1, h2') ? part.textContent : '')).join();
    if (now !== screen) lastSeen.changedAt = performance.now();
    screen = now;
  }).observe(document, { subtree: true, childList: true, attributes: true });
}

/** A journey can outrun the next frame, and would then act on the screen that its last press ended. */
export async function untilDrawn(page: Page): Promise<void> {
  await page.waitForFunction(() => !window.undrawnPresses);
}

const waitOut = (page: Page, age: number) =>
  age < LOOK_MS ? page.waitForTimeout(LOOK_MS - age) : undefined;

/** A player looks at a new screen before pressing the same key again. */
export async function lookBeforeKey(page: Page, name: string): Promise<void> {
  const key = { Enter: 'Enter', Space: ' ', Escape: 'Escape' }[name];
  if (!key) return;
  await untilDrawn(page);
  const age = await page.evaluate(
    (key) => (window.lastSeen?.key === key ? performance.now() - lastSeen.changedAt : Infinity),
    key,
  );
  await waitOut(page, age);
}

async function lookBeforePointing(target: Locator): Promise<void> {
  await untilDrawn(target.page());
  await target.scrollIntoViewIfNeeded();
  const age = await target.evaluate((element, near) => {
    const { x, y, changedAt } = window.lastSeen ?? {};
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const isNear = x > left - near && x < right + near && y > top - near && y < bottom + near;
    return isNear ? performance.now() - changedAt : Infinity;
  }, NEAR_PX);
  await waitOut(target.page(), age);
}

let isPatient = false;

/** From now on every locator looks before it presses. `page.mouse` and the like never do. */
export function makeLocatorsPatient(page: Page): void {
  if (isPatient) return;
  isPatient = true;
  const locators = Object.getPrototypeOf(page.locator('html'));
  for (const action of ['click', 'dblclick', 'tap', 'check', 'uncheck', 'dragTo', 'press']) {
    const act = locators[action];
    locators[action] = async function (this: Locator, ...details: unknown[]) {
      if (action === 'press') await lookBeforeKey(this.page(), String(details[0]));
      else await lookBeforePointing(this);
      return act.apply(this, details);
    };
  }
}
