import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';

/**
 * Builds a commit with its own script and today's packages, and keeps the build for the next run.
 * Gives the site's folder, or null if git's history lacks the commit.
 */
export function buildRelease(commit: string): string | null {
  const cwd = join('.angular', 'releases', commit);
  // Linked last, so it marks a whole checkout.
  const packages = join(cwd, 'node_modules');
  if (!existsSync(packages)) {
    const archive = spawnSync('git', ['archive', commit], { maxBuffer: Infinity });
    if (archive.status !== 0) return null;
    mkdirSync(cwd, { recursive: true });
    execFileSync('tar', ['-xf', '-'], { cwd, input: archive.stdout });
    symlinkSync(resolve('node_modules'), packages, 'junction');
  }
  execFileSync(process.execPath, ['scripts/build.js', '--if-changed'], { cwd });
  return join(cwd, 'dist', 'app');
}
