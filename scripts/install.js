// Installs the dependencies, unless the locked version of each is already there.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const INSTALL = [
  'npm install --no-save --no-audit --no-fund',
  '--include=dev', // NODE_ENV=production would leave the build tools out.
  '--ignore-scripts', // "prepare" runs this file, and would do so again.
  '--global=false --dry-run=false', // Both are inherited from an outer npm command.
].join(' ');

if (!isInstalled()) {
  console.log('Installing the dependencies...');
  // On Windows, npm is a batch file, which only a shell can run.
  process.exitCode = spawnSync(INSTALL, { shell: true, stdio: 'inherit' }).status ?? 1;
}

function isInstalled() {
  // npm writes this file last, so an interrupted install has none.
  if (!existsSync('node_modules/.package-lock.json')) return false;
  const { dependencies, devDependencies } = readJson('package.json');
  const locked = readJson('package-lock.json').packages;
  return Object.keys({ ...dependencies, ...devDependencies }).every((name) => {
    const folder = `node_modules/${name}`;
    const manifest = `${folder}/package.json`;
    return existsSync(manifest) && readJson(manifest).version === locked[folder]?.version;
  });
}

/** @param {string} path */
function readJson(path) {
  return JSON.parse(readFileSync(path, 'utf8'));
}
