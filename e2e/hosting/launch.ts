// Runs the commands that build and serve Gridplay.
import { exec, type ExecOptions, spawn, spawnSync, type SpawnOptions } from 'node:child_process';
import { constants, setPriority } from 'node:os';
import { promisify } from 'node:util';

export interface Launched {
  url: string;
  stop(): void;
}

const IS_WINDOWS = process.platform === 'win32';

/** A build takes every core, and would stall the journey that runs beside it. */
export async function runAtLowPriority(command: string, options: ExecOptions = {}): Promise<void> {
  const running = promisify(exec)(command, { timeout: 600_000, ...options });
  setPriority(running.child.pid, constants.priority.PRIORITY_BELOW_NORMAL);
  await running;
}

/** Resolves once the shell command has printed its address. */
export function launch(command: string, options: SpawnOptions = {}): Promise<Launched> {
  // The shell and npx put the server in a grandchild, so the whole process group has to be ended.
  const child = spawn(command, { ...options, shell: true, stdio: 'pipe', detached: !IS_WINDOWS });
  const stop = () => {
    process.off('exit', stop);
    if (!child.pid || child.exitCode !== null || child.signalCode) return;
    if (IS_WINDOWS) spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f']);
    else process.kill(-child.pid);
  };
  process.on('exit', stop);

  return new Promise((resolve, reject) => {
    let output = '';
    child.stderr.on('data', (text: Buffer) => (output += text));
    child.stdout.on('data', (text: Buffer) => {
      output += text;
      const url = /Gridplay is at (\S+\/)\s/.exec(output)?.[1];
      if (url) resolve({ url, stop });
    });
    child.on('error', reject);
    child.on('close', () => reject(new Error(`"${command}" ended early.\n${output}`)));
  });
}
