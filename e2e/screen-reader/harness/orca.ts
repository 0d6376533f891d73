// Lets a test press keys on a local web page and hear what the Orca screen reader says.
// It reads the internals of Orca 43, which runs on Linux only, one instance per user.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { findProgram } from '../../../scripts/browsers.js';
import { BROWSERS, type BrowserName } from './browsers';
import { startDesktop } from './desktop';
import { sendCharacter, sendKey, staysOnPage } from './keyboard';
import { startOrcaProcess, type Mode } from './orca-process';
import { Processes } from './processes';

/** The silence that counts as "Orca has finished". It has to outlast polite live regions. */
const QUIET_MS = 1000;
/** What focus lands on is said in one go, so a shorter silence ends it. */
const STEP_QUIET_MS = 200;
const LOCAL_URL = /^http:\/\/127\.0\.0\.1:\d+([/?#]|$)/;
const PROGRAMS = ['orca', 'Xvfb', 'xdotool', 'openbox', 'dbus-daemon', 'dbus-send'];

/**
 * Keys go by their X names: Right, space, question, ctrl+z. Each call resolves with all that Orca
 * sent to be spoken, even what a later utterance would have cut short. Once focus has left the
 * page, every key is refused.
 */
export interface Orca {
  /** What Orca said while the page opened. */
  readonly intro: string[];
  readonly mode: Mode | undefined;
  /** The whole line that a braille display would pan over now. */
  readonly braille: string;
  /** Presses each key, and waits for silence after each. */
  press(...keys: string[]): Promise<string[]>;
  /** Fast play: waits for silence only at the end, and after a key that could leave the page. */
  burst(...keys: string[]): Promise<string[]>;
  /** Presses a key that only moves focus, and waits for just what that says. */
  step(key: string): Promise<string[]>;
  /** Types into the focused field. */
  type(text: string): Promise<string[]>;
  /** What Orca has said since the last call. */
  listen(): Promise<string[]>;
  /** Ends everything that was started. */
  stop(): Promise<void>;
}

export function isOrcaInstalled(): boolean {
  return process.platform === 'linux' && PROGRAMS.every(findProgram);
}

/** Opens `url` in a browser on a private desktop, with Orca listening. */
export async function startOrca({
  url,
  browser = 'chromium',
}: {
  url: string;
  browser?: BrowserName;
}): Promise<Orca> {
  if (!LOCAL_URL.test(url))
    throw new Error(`Only http://127.0.0.1:PORT URLs are accepted, not "${url}".`);
  const command = BROWSERS[browser].find();
  if (!command)
    throw new Error(`Cannot find ${browser}: install it, or set CHROME_BIN or FIREFOX_BIN.`);

  const processes = new Processes();
  try {
    const env = await startDesktop(processes);
    const orca = await startOrcaProcess(processes, env);
    const { origin, href } = new URL(url);
    const isOnPage = () => orca.focus().url?.startsWith(`${origin}/`);
    let heard = orca.transcript().length;
    let hasLeftPage = false;
    let queue: Promise<unknown> = Promise.resolve();

    // Silence is timed by Orca's reports, so a busy Orca does not pass for a quiet one.
    async function waitForSilence(afterSpeechMs = QUIET_MS): Promise<void> {
      let spoken = heard;
      let quietSince = Date.now();
      await processes.waitFor('Orca to go quiet', () => {
        const { length } = orca.transcript();
        if (length > spoken) [spoken, quietSince] = [length, Date.now()];
        return orca.focus().time > quietSince + (spoken > heard ? afterSpeechMs : QUIET_MS);
      });
    }

    async function waitForFocusReport(): Promise<void> {
      const now = Date.now();
      await processes.waitFor('Orca to report the focus', () => orca.focus().time > now);
    }

    function assertOnPage(input: string): void {
      processes.assertRunning();
      hasLeftPage ||= !isOnPage();
      if (hasLeftPage) throw new Error(`Refusing to press ${input}: focus has left the page.`);
    }

    async function sendKeys(keys: string[], isFast: boolean): Promise<void> {
      for (const [index, key] of keys.entries()) {
        assertOnPage(key);
        sendKey(key, env);
        if (index === keys.length - 1) return;
        await (isFast && staysOnPage(key) ? waitForFocusReport() : waitForSilence());
      }
    }

    async function sendText(text: string): Promise<void> {
      for (const character of text) {
        assertOnPage(character);
        sendCharacter(character, env);
        await waitForFocusReport();
      }
    }

    /** Overlapping calls run one after another, so that no key overtakes the focus check. */
    function hear(action?: () => Promise<void>, afterSpeechMs?: number): Promise<string[]> {
      const result = queue.then(async () => {
        try {
          await action?.();
        } finally {
          // Also after a refused key, so that the next call checks a focus that has settled.
          await waitForSilence(afterSpeechMs);
        }
        const utterances = orca.transcript().slice(heard);
        heard += utterances.length;
        return utterances;
      });
      queue = Promise.allSettled([result]);
      return result;
    }

    processes.start(command, BROWSERS[browser].prepare(href, join(processes.dir, 'profile')), env);
    await processes.waitFor(`${url} to load and take focus`, isOnPage);
    // The app names its window once a game is there to take keys.
    const findWindow = () => spawnSync('xdotool', ['search', '--name', '. - Gridplay'], { env });
    await processes.waitFor('the game', () => findWindow().status === 0);
    return {
      intro: await hear(),
      get mode() {
        processes.assertRunning();
        return orca.focus().mode;
      },
      get braille() {
        processes.assertRunning();
        return orca.focus().braille ?? '';
      },
      press: (...keys) => hear(() => sendKeys(keys, false)),
      burst: (...keys) => hear(() => sendKeys(keys, true)),
      step: (key) => hear(() => sendKeys([key], false), STEP_QUIET_MS),
      type: (text) => hear(() => sendText(text)),
      listen: () => hear(),
      stop: processes.stop,
    };
  } catch (error) {
    await processes.stop();
    throw error;
  }
}
