// Runs the Karma specs, then the Playwright journeys, and ends with one line that counts both.
// With --quick, only the specs.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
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

if (chrome) {
  runSpecs(chrome);
  if (!process.argv.includes('--quick')) runJourneys();
} else {
  record('Finding a browser', false);
}

rmSync(reports, { recursive: true });
const { passed, failed, skipped } = total;
console.log(`\n${passed} passed, ${failed} failed${skipped ? `, ${skipped} skipped` : ''}`);
process.exitCode = failed ? 1 : 0;

/** @param {string} chrome */
function runSpecs(chrome) {
  const file = join(reports, 'karma.json');
  const succeeded = run('ng', ['test', '--no-watch'], { CHROME_BIN: chrome, KARMA_COUNTS: file });
  if (!existsSync(file)) return record('Karma', false);
  record('Karma', succeeded, JSON.parse(readFileSync(file, 'utf8')));
}

function build() {
  const args = ['scripts/build.js', '--if-changed'];
  return spawnSync(process.execPath, args, { stdio: 'inherit' }).status === 0;
}

function runJourneys() {
  if (!build()) return record('The build', false);
  const file = join(reports, 'playwright.json');
  const succeeded = run('playwright', ['test', '--reporter=list,json'], {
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
