// Runs the project's tools through Node itself, because their launchers differ on Windows.
import { spawnSync } from 'node:child_process';

const TOOLS = {
  ng: 'node_modules/@angular/cli/bin/ng.js',
  playwright: 'node_modules/@playwright/test/cli.js',
  tsx: 'node_modules/tsx/dist/cli.mjs',
};

/**
 * @param {keyof typeof TOOLS} tool
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [variables] Added to the environment.
 * @returns {boolean} Whether it succeeded.
 */
export function run(tool, args, variables) {
  const env = { ...process.env, ...variables };
  return (
    spawnSync(process.execPath, [TOOLS[tool], ...args], { env, stdio: 'inherit' }).status === 0
  );
}
