// Starts programs that share a temporary directory, and clears all of it away again.
import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const GRACE_MS = 2000;
const TIMEOUT_MS = 45_000;
/** Orca misses focus if it or its browser stalls, so they go before other tests. Only root may ask that. */
const PRIORITY = ['-n', process.getuid?.() === 0 ? '-10' : '0'];

export class Processes {
  readonly dir = mkdtempSync(join(tmpdir(), 'screen-reader-'));
  /** The pid of each running program, and its exit. */
  readonly #running = new Map<number, Promise<void>>();
  #failure?: Error;
  #stopping?: Promise<void>;

  constructor() {
    process.on('exit', this.#onExit);
    for (const signal of SIGNALS) process.on(signal, this.#onSignal);
  }

  /**
   * Starts a long-running program in a process group of its own.
   * Returns a function that gives its first line on stdout, once that is complete.
   */
  start(command: string, args: string[], env: NodeJS.ProcessEnv): () => string | undefined {
    this.assertRunning();
    const child = spawn('nice', [...PRIORITY, command, ...args], {
      env,
      cwd: this.dir,
      detached: true,
    });
    let stdout = '';
    let output = '';
    child.on(
      'error',
      (error) => (this.#failure ??= new Error(`Cannot start ${command}: ${error.message}`)),
    );
    child.stdout.on('data', (text: Buffer) => (stdout += text));
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (text: Buffer) => (output = (output + text).slice(-1000)));
    }
    const { pid } = child;
    if (pid) {
      const exited = new Promise((resolve) => child.once('exit', resolve)).then(() => {
        signalGroup(pid, 'SIGKILL'); // Whatever it left behind.
        this.#running.delete(pid);
        this.#failure ??= new Error(`${command} exited early.\n${output}`);
      });
      this.#running.set(pid, exited);
    }
    return () => stdout.match(/^(.*)\n/)?.[1];
  }

  assertRunning(): void {
    if (this.#stopping) throw new Error('The screen reader has been stopped.');
    if (this.#failure) throw this.#failure;
  }

  /** Polls until `check` gives a truthy value. Rejects at once if a program dies. */
  async waitFor<T>(what: string, check: () => T): Promise<NonNullable<T>> {
    for (const end = performance.now() + TIMEOUT_MS; performance.now() < end; await sleep(25)) {
      this.assertRunning();
      const value = check();
      if (value) return value;
    }
    throw new Error(`Timed out waiting for ${what}.`);
  }

  /** Ends the programs, newest first, and removes the directory. Safe to call twice. */
  stop = (): Promise<void> =>
    (this.#stopping ??= (async () => {
      for (const [pid, exited] of [...this.#running].reverse()) {
        if (!this.#running.has(pid)) continue;
        signalGroup(pid, 'SIGTERM');
        const timer = setTimeout(signalGroup, GRACE_MS, pid, 'SIGKILL');
        await exited;
        clearTimeout(timer);
      }
      process.off('exit', this.#onExit);
      for (const signal of SIGNALS) process.off(signal, this.#onSignal);
      this.#removeDir();
    })());

  /** The last resort: an exiting process cannot wait for anything. */
  #onExit = () => {
    const [oldest, ...others] = this.#running.keys();
    for (const pid of others) signalGroup(pid, 'SIGKILL');
    if (oldest) signalGroup(oldest, 'SIGTERM'); // Lets the X server remove its socket.
    this.#removeDir();
  };

  #onSignal = async (signal: NodeJS.Signals) => {
    await this.stop();
    if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
  };

  #removeDir(): void {
    rmSync(this.dir, { recursive: true, force: true, maxRetries: 5 });
  }
}

function signalGroup(pid: number, signal: NodeJS.Signals): void {
  try {
    process.kill(-pid, signal);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error;
  }
}
