import { expect, type Locator, type Page } from '@playwright/test';
import { lookBeforeKey } from './patience';

/** Uses the app as a player does: by roles, names and keys. */
export class Player {
  /** What an English label is called in the page's language. */
  named: (english: string) => string | RegExp = (english) => english;

  constructor(readonly page: Page) {}

  get squares(): Locator {
    return this.page.getByRole('gridcell');
  }

  get dialog(): Locator {
    return this.page.getByRole('dialog').last();
  }

  get focused(): Locator {
    return this.page.locator(':focus');
  }

  get notices(): Locator {
    return this.page.getByRole('banner');
  }

  /** A link's puzzle is in place once it has left the address. It stays there while the app `asks`. */
  async open(route = '', { asks = false } = {}): Promise<void> {
    await this.page.goto(`./${route}`);
    if (!asks) await expect(this.page).not.toHaveURL(/\?/);
    const game = this.page.locator(
      `header [href="#/${/battleship|sonar/.exec(route)?.[0] ?? 'turn-red'}"]`,
    );
    await expect(game).toHaveAttribute('aria-current', 'page');
    const way = /^#\/[\w-]+\/\w+/.exec(route)?.[0];
    if (way) await expect(this.page.locator(`main [href="${way}"][aria-current]`)).toBeAttached();
    await expect(this.squares.first()).toBeVisible();
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await expect(this.squares.first()).toBeVisible();
  }

  square(place: string): Locator {
    return this.page.getByRole('gridcell', { name: new RegExp(`^${place},`) });
  }

  button(name: string): Locator {
    return this.page.getByRole('button', { name: this.named(name), exact: true });
  }

  control(role: 'slider' | 'textbox' | 'radio' | 'checkbox', name: string): Locator {
    return this.page.getByRole(role, { name: this.named(name), exact: true });
  }

  text(text: string | RegExp): Locator {
    return this.page.getByRole('main').getByText(text, { exact: true });
  }

  async names(): Promise<string[]> {
    return (await this.squares.allTextContents()).map((name) => name.trim());
  }

  /** The places of the squares whose names match. */
  async places(state: RegExp): Promise<string[]> {
    return (await this.names())
      .filter((name) => state.test(name))
      .map((name) => name.split(',')[0]);
  }

  async expectPlaces(state: RegExp, places: string): Promise<void> {
    await expect.poll(async () => (await this.places(state)).join(' ')).toBe(places);
  }

  async play(...places: string[]): Promise<void> {
    for (const place of places) await this.square(place).click();
  }

  async keys(...keys: string[]): Promise<void> {
    for (const key of keys) {
      await lookBeforeKey(this.page, key);
      await this.page.keyboard.press(key);
    }
  }

  /** With `flickMs`, it takes just that long by the page's clock, however busy the machine is. */
  async swipe(
    x: number,
    y: number,
    right: number,
    down: number,
    end: 'touchEnd' | 'touchCancel' = 'touchEnd',
    flickMs?: number,
  ): Promise<void> {
    const session = await this.page.context().newCDPSession(this.page);
    const start = Date.now();
    const timeOf = (step: number) => flickMs && (start + (flickMs * step) / 11) / 1000;
    for (let step = 0; step <= 10; step++) {
      await session.send('Input.dispatchTouchEvent', {
        type: step ? 'touchMove' : 'touchStart',
        touchPoints: [{ x: x + (right * step) / 10, y: y + (down * step) / 10 }],
        timestamp: timeOf(step),
      });
    }
    await session.send('Input.dispatchTouchEvent', {
      type: end,
      touchPoints: [],
      timestamp: timeOf(11),
    });
  }

  async tabTo(target: Locator): Promise<void> {
    // A Tab before the frame that draws it would pass its place.
    await target.first().waitFor({ state: 'attached' });
    for (let tabs = 0; tabs < 40; tabs++) {
      if (await target.and(this.focused).count()) return;
      await this.keys('Tab');
    }
    throw new Error(`Tab never reached ${target}.`);
  }

  /** Presses a dialog's button, and waits for that dialog to go. */
  async answer(name: string): Promise<void> {
    const id = await this.dialog.filter({ has: this.button(name) }).getAttribute('id');
    await this.dialog.locator(this.button(name)).click();
    await expect(this.page.locator(`#${id}`)).toHaveCount(0);
    await this.leaveDialogs();
  }

  async escape(): Promise<void> {
    await expect(this.dialog.locator(':focus')).toHaveCount(1);
    await this.keys('Escape');
    await expect(this.dialog).toHaveCount(0);
    await this.leaveDialogs();
  }

  /** Unless another dialog follows, waits for the last one to leave the history. */
  private async leaveDialogs(): Promise<void> {
    await this.page.waitForFunction(
      () => !history.state?.dialog || document.querySelector('[aria-modal]'),
    );
  }

  async showStatistics(): Promise<void> {
    await this.button('Statistics').click();
  }

  async more(command: string): Promise<void> {
    await this.button('More').click();
    await this.button(command).click();
  }

  /** Opens every section too. */
  async openOptions(): Promise<void> {
    await this.button('Options').click();
    await this.settle();
    const closed = this.dialog.locator('details:not([open]) > summary');
    while (await closed.count()) await closed.first().click();
  }

  /** Waits for a dialog to finish opening. */
  async settle(): Promise<void> {
    await expect(this.dialog).toHaveClass(/mdc-dialog--open(?!ing)/);
    await this.stillness();
  }

  /** What is in a closed section never finishes its transition. */
  async stillness(): Promise<void> {
    await this.page.waitForFunction(() =>
      document.getAnimations().every(({ effect }) => !effect.target.checkVisibility()),
    );
  }

  /** Stops an installed clock. It has to jump ahead, but not so far that the solver is given up. */
  async holdClock(): Promise<void> {
    await this.page.clock.pauseAt((await this.page.evaluate(() => Date.now())) + 10_000);
  }

  async expectSpoken(text: string | RegExp): Promise<void> {
    await expect(this.page.locator('body > [aria-live=polite]')).toHaveText(text);
  }

  /** The ear gets the whole result, and the eye gets its card, which no message repeats. */
  async expectResult(text: string | RegExp): Promise<void> {
    await this.expectSpoken(text);
    await expect(this.page.locator('app-win-card')).toBeVisible();
    await expect(this.page.locator('#message')).toHaveText('');
  }

  /** The message is both spoken and shown. */
  async expectTold(text: string | RegExp): Promise<void> {
    await this.expectSpoken(text);
    await expect(this.page.locator('#message')).toHaveText(text);
  }

  /** Where focus has gone to the hint's square, the ear gets only what follows its name. */
  async expectHint(square: string, rest: string): Promise<void> {
    await expect(this.page.locator('#message')).toHaveText(`Hint: press ${square}. ${rest}`);
    await expect(this.square(square)).toBeFocused();
    await this.expectSpoken(rest);
  }

  /** Puts text in storage before the first load, and leaves later loads alone. */
  async arriveWith(entries: Record<string, string>): Promise<void> {
    await this.page.addInitScript((stored) => {
      if (localStorage.length > 0) return;
      for (const [key, text] of Object.entries(stored)) localStorage.setItem(key, text);
    }, entries);
  }

  async arriveWithSettings(data: object): Promise<void> {
    await this.arriveWith({ 'gridplay.settings': JSON.stringify({ version: 1, data }) });
  }

  /** The records of the play log. */
  plays(): Promise<object[]> {
    return this.page.evaluate(async () => {
      const result = <T>(request: IDBRequest<T>) =>
        new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
      if ((await indexedDB.databases()).length === 0) return [];
      const database = await result(indexedDB.open('gridplay'));
      const plays = await result(
        database.transaction('plays').objectStore('plays').getAll(IDBKeyRange.upperBound('~')),
      );
      database.close();
      return plays;
    });
  }

  stored(): Promise<Record<string, string>> {
    return this.page.evaluate(() => Object.fromEntries(Object.entries(localStorage)));
  }
}
