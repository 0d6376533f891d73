// Starts a command that serves Gridplay, and ends it again.
import { spawn, spawnSync, type SpawnOptions } from 'node:child_process';

export interface Launched {
  url: string;
  stop(): void;
}

const IS_WINDOWS = process.platform === 'win32';

/** Resolves once the shell command has printed its address. */
export function launch(command: string, options: SpawnOptions = {}): Promise<Launched> {
  // The shell and npx put the server in a grandchild, so the whole process group has to be ended.
  const child = spawn(command, { ...options, shell: true, stdio: 'pipe', detached: !IS_WINDOWS });
  const stop = () => {
    if (!child.pid || child.exitCode !== null) return;
    if (IS_WINDOWS) spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f']);
    else process.kill(-child.pid);
  };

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
