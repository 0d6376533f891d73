// Runs the Karma specs beside the Playwright journeys, and ends with one line that counts both.
// With --quick, only the specs that do not play the whole page.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findChrome } from './browsers.js';
import { installChrome } from './install-chrome.js';
import { run } from './run.js';

/** @typedef {import('@playwright/test/reporter').JSONReport} Report */
/** @typedef {import('@playwright/test/reporter').JSONReportSuite} Suite */
/** @typedef {{ passed: number, failed: number, skipped: number }} Counts */

const total = { passed: 0, failed: 0, skipped: 0 };
const reports = mkdtempSync(join(tmpdir(), 'gridplay-reports-'));
const chrome = findChrome() ?? installChrome();

if (!chrome) record('Finding a browser', false);
else if (process.argv.includes('--quick')) await runSpecs(chrome, quickSpecs());
else await Promise.all([runSpecs(chrome), runJourneys()]);

rmSync(reports, { recursive: true });
const { passed, failed, skipped } = total;
console.log(`\n${passed} passed, ${failed} failed${skipped ? `, ${skipped} skipped` : ''}`);
process.exitCode = failed ? 1 : 0;

function quickSpecs() {
  return readdirSync('src', { recursive: true, encoding: 'utf8' })
    .map((name) => join('src', name))
    .filter((file) => file.endsWith('.spec.ts'))
    .filter((file) => !readFileSync(file, 'utf8').includes('/page.testing'));
}

/**
 * @param {string} chrome
 * @param {string[]} files With none, all.
 */
async function runSpecs(chrome, files = []) {
  const file = join(reports, 'karma.json');
  const args = ['test', '--no-watch', ...files.map((spec) => `--include=${spec}`)];
  const succeeded = await run('ng', args, { CHROME_BIN: chrome, KARMA_COUNTS: file });
  if (!existsSync(file)) return record('Karma', false);
  record('Karma', succeeded, JSON.parse(readFileSync(file, 'utf8')));
}

function build() {
  const args = ['scripts/build.js', '--if-changed'];
  return spawnSync(process.execPath, args, { stdio: 'inherit' }).status === 0;
}

async function runJourneys() {
  if (!build()) return record('The build', false);
  const file = join(reports, 'playwright.json');
  const succeeded = await run('playwright', ['test', '--reporter=list,json'], {
    PLAYWRIGHT_JSON_OUTPUT_FILE: file,
  });
  if (!existsSync(file)) return record('Playwright', false);

  /** @type {Report} */
  const { stats, suites } = JSON.parse(readFileSync(file, 'utf8'));
  const reasons = suites.flatMap(skipReasons);
  for (const reason of new Set(reasons)) {
    console.log(`Skipped ${reasons.filter((other) => other === reason).length}: ${reason}`);
  }
  record('Playwright', succeeded, {
    passed: stats.expected,
    failed: stats.unexpected + stats.flaky,
    skipped: stats.skipped,
  });
}

/**
 * @param {Suite} suite
 * @returns {string[]} One for each skipped test.
 */
function skipReasons({ specs, suites = [] }) {
  return specs
    .flatMap((spec) => spec.tests)
    .filter((test) => test.status === 'skipped')
    .map((test) => test.annotations.find(({ type }) => type === 'skip')?.description ?? 'not run')
    .concat(suites.flatMap(skipReasons));
}

/**
 * A step that fails with no failed test, as on a compile error, counts as one failure.
 * @param {string} step
 * @param {boolean} succeeded
 * @param {Counts} counts
 */
function record(step, succeeded, counts = { passed: 0, failed: 0, skipped: 0 }) {
  total.passed += counts.passed;
  total.failed += counts.failed;
  total.skipped += counts.skipped;
  if (succeeded || counts.failed) return;
  console.error(`${step} failed outside any test. That counts as one failure.`);
  total.failed += 1;
}
