import { expect as baseExpect } from '@playwright/test';
import { setTimeout } from 'node:timers/promises';
import { LOOK_MS, NEAR_PX } from '../support/patience';
import type { Driver, Key } from './driver';
import { find, type Found, type Target } from './find';

const expect = baseExpect.configure({ timeout: 15_000 });

const REGIONS = {
  page: 'main',
  board: '[role=grid]',
  dialog: '[role=dialog], [role=alertdialog], dialog[open]',
  speech: '[aria-live]',
};

const square = (place: string): Target => ({ role: 'gridcell', name: `${place},.*` });
const button = (name: string): Target => ({ role: 'button', name });

/** Uses the app by roles and names, through any driver. Only this knows the page's layout. */
export class PortablePlayer {
  private lastClick?: Found & Target;

  constructor(
    readonly driver: Driver,
    private readonly baseURL: string,
  ) {}

  /** A link's puzzle is in place once it has left the address. */
  async open(route = ''): Promise<void> {
    await this.driver.goto(this.baseURL + route);
    await expect.poll(() => this.driver.evaluate(() => location.hash)).not.toContain('?');
    await this.locate(square('A1'));
  }

  async reload(): Promise<void> {
    await this.driver.reload();
    await this.locate(square('A1'));
  }

  async play(...places: string[]): Promise<void> {
    for (const place of places) await this.click(square(place));
  }

  /** Presses a button, looking under More if it is not in sight. */
  async command(name: string): Promise<void> {
    if (!(await this.driver.evaluate(find, button(name)))) await this.click(button('More'));
    await this.click(button(name));
  }

  /** Presses a dialog's button, and waits for the dialog to leave the page and the history. */
  async answer(name: string): Promise<void> {
    await this.click(button(name));
    await expect.poll(() => this.read('dialog')).toBe('');
    await expect.poll(() => this.driver.evaluate(() => !history.state?.dialog)).toBe(true);
  }

  async fill(name: string, text: string): Promise<void> {
    await this.click({ role: 'textbox', name });
    await this.driver.evaluate(() => (document.activeElement as HTMLInputElement).select());
    await this.driver.type(text);
  }

  async keys(...keys: Key[]): Promise<void> {
    for (const key of keys) await this.driver.press(key);
  }

  async tabTo(place: string): Promise<void> {
    for (let tabs = 0; tabs < 40; tabs++) {
      if ((await this.locate(square(place))).isFocused) return;
      await this.keys('Tab');
    }
    throw new Error(`Tab never reached ${place}.`);
  }

  measure(place: string): Promise<Found> {
    return this.locate(square(place));
  }

  async expectText(region: keyof typeof REGIONS, text: string): Promise<void> {
    await expect.poll(() => this.read(region)).toContain(text);
  }

  private read(region: keyof typeof REGIONS): Promise<string> {
    return this.driver.evaluate(
      (selector) => [...document.querySelectorAll(selector)].map((part) => part.textContent).join(),
      REGIONS[region],
    );
  }

  private async click(target: Target): Promise<void> {
    const [found, last] = [await this.locate(target), this.lastClick];
    const isNear = last && Math.hypot(found.x - last.x, found.y - last.y) < NEAR_PX;
    // Unless both are on the board, the last click may have brought a screen that a player looks at first.
    if (isNear && [last, target].some(({ role }) => role !== 'gridcell')) await setTimeout(LOOK_MS);
    this.lastClick = { ...found, ...target };
    await this.driver.click(found.x, found.y);
  }

  /** Waits until the target is uncovered and has stopped moving. */
  private async locate(target: Target): Promise<Found> {
    let found: Found | null = null;
    await expect(async () => {
      const before = found;
      found = await this.driver.evaluate(find, target);
      expect(found, `${target.role} "${target.name}"`).toMatchObject({
        isOnTop: true,
        isStill: true,
      });
      expect(found).toEqual(before);
    }).toPass({ intervals: [50], timeout: 15_000 });
    return found;
  }
}
