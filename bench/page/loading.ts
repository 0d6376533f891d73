import lighthouse from 'lighthouse';
import puppeteer from 'puppeteer-core';
import { firstDownload } from '../../e2e/support/first-download';
import { findChrome } from '../../scripts/browsers.js';
import { percentile } from '../solvers/measure';
import { newPage, report, Stage } from './stage';

const GAMES = ['turn-red', 'battleship', 'sonar'];
const LIGHTHOUSE_RUNS = 5;

export const span = (values: readonly number[]): string =>
  `${Math.min(...values).toFixed(0)} to ${Math.max(...values).toFixed(0)}`;

export async function measureWeight(stage: Stage): Promise<void> {
  for (const game of GAMES) {
    const page = await newPage(stage);
    const { gzipBytes } = await firstDownload(page, `${stage.url}#/${game}`);
    report(
      `Fetched before the first move, ${game}`,
      `${(gzipBytes / 1000).toFixed(1)} kB gzip`,
      '140 kB',
      gzipBytes <= 140_000,
    );
    await page.close();
  }
}

async function audit(url: string) {
  const browser = await puppeteer.launch({
    executablePath: findChrome(),
    args: [
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ],
  });
  try {
    const result = await lighthouse(url, { port: Number(new URL(browser.wsEndpoint()).port) });
    if (!result) throw new Error('Lighthouse gave no result.');
    return result.lhr;
  } finally {
    await browser.close();
  }
}

export async function measureLighthouse({ url }: Stage): Promise<void> {
  for (const game of GAMES) {
    const runs: Awaited<ReturnType<typeof audit>>[] = [];
    while (runs.length < LIGHTHOUSE_RUNS) runs.push(await audit(`${url}#/${game}`));
    const scores = ['performance', 'accessibility', 'best-practices', 'seo'].map((name) =>
      runs.map(({ categories }) => Math.round((categories[name].score ?? 0) * 100)),
    );
    const [speed, ...others] = scores.map((each) => percentile(each, 0.5));
    const shift = Math.max(
      ...runs.map(({ audits }) => audits['cumulative-layout-shift'].numericValue ?? NaN),
    );
    const isMet = speed >= 95 && others.every((score) => score === 100) && shift === 0;
    report(
      `Lighthouse, mobile, ${game}`,
      `${speed} (${span(scores[0])}); ${others.join(', ')}; layout shift ${shift}`,
      '95; 100; 0',
      isMet,
    );
  }
}
