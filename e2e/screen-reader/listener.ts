import { test as base, expect } from '@playwright/test';
import { LOAD_PATIENCE_MS } from '../../src/app/platform/loader.service';
import { isOrcaInstalled, startOrca, type Orca } from './harness/orca';
import { BROWSERS, type BrowserName } from './harness/browsers';

/** Plays knowing only what Orca says. It has no way to look at the page. */
export class Listener {
  /** All the keys pressed, and all the words spoken in answer. */
  readonly tally = { keys: 0, words: 0 };

  constructor(readonly orca: Orca) {}

  async press(...keys: string[]): Promise<string> {
    return this.count(keys.length, await this.orca.burst(...keys));
  }

  async type(text: string): Promise<string> {
    return this.count(text.length, await this.orca.type(text));
  }

  /**
   * Presses keys, and listens for `expected` as long as the app waits for its code. On 127.0.0.1 the
   * service worker holds that back until the whole offline copy is stored.
   */
  async hear(expected: RegExp, ...keys: string[]): Promise<string> {
    let speech = await this.press(...keys);
    for (const end = Date.now() + LOAD_PATIENCE_MS; Date.now() < end && !expected.test(speech);)
      speech += ` ${this.count(0, await this.orca.listen())}`;
    expect(speech).toMatch(expected);
    return speech;
  }

  /** Tabs until it hears `wanted`, and gives all that was said on the way. */
  async tabTo(wanted: RegExp, key = 'Tab'): Promise<string> {
    let speech = '';
    for (let tabs = 0; tabs < 40 && !wanted.test(speech); tabs++) {
      let answer = this.count(1, await this.orca.step(key));
      // Another key before a slow browser has answered this one would pass what is wanted.
      for (let wait = 0; wait < 3 && !answer; wait++)
        answer = this.count(0, await this.orca.listen());
      speech += ` ${answer}`;
    }
    expect(speech).toMatch(wanted);
    return speech;
  }

  private count(keys: number, utterances: string[]): string {
    // Chromium gives a slider's direction, and Firefox does not.
    const speech = utterances.join(' ').replaceAll('horizontal slider', 'slider');
    this.tally.keys += keys;
    this.tally.words += speech.match(/\S+/g)?.length ?? 0;
    return speech;
  }
}

type Listen = (browser: BrowserName, route: string) => Promise<Listener>;

export const test = base.extend<{ listen: Listen }>({
  listen: async ({ baseURL }, use) => {
    test.skip(
      !isOrcaInstalled(),
      'Orca is not installed. On Debian: apt-get install orca xvfb xdotool openbox dbus-x11 at-spi2-core',
    );
    let orca: Orca | undefined;
    await use(async (browser, route) => {
      test.skip(!BROWSERS[browser].find(), `Orca's tests in ${browser} need that browser.`);
      orca = await startOrca({ url: baseURL + route, browser });
      return new Listener(orca);
    });
    await orca?.stop();
  },
});
