// Runs the project's tools through Node itself, because their launchers differ on Windows.
import { spawn } from 'node:child_process';
import { once } from 'node:events';

const TOOLS = {
  ng: 'node_modules/@angular/cli/bin/ng.js',
  playwright: 'node_modules/@playwright/test/cli.js',
  tsx: 'node_modules/tsx/dist/cli.mjs',
};

/**
 * @param {keyof typeof TOOLS} tool
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [variables] Added to the environment.
 * @returns {Promise<boolean>} Whether it succeeded.
 */
export async function run(tool, args, variables) {
  const env = { ...process.env, ...variables };
  const child = spawn(process.execPath, [TOOLS[tool], ...args], { env, stdio: 'inherit' });
  const [code] = await once(child, 'exit');
  return code === 0;
}
