// Measures the production build in Chromium. Name parts to run only those: `page.ts weight work`.
import { chromium } from '@playwright/test';
import type { AddressInfo } from 'node:net';
import { cpus } from 'node:os';
import { serve } from '../bin/server.js';
import { findChrome } from '../scripts/browsers.js';
import { measureFirstMove } from './page/first-move';
import { measureHints } from './page/hints';
import { measureLatency, measureWork } from './page/input';
import { measureLighthouse, measureWeight } from './page/loading';
import { measureMemory } from './page/memory';
import { measurePlayLog } from './page/play-log';
import { Stage } from './page/stage';

const PARTS: Record<string, (stage: Stage) => Promise<void>> = {
  weight: measureWeight,
  lighthouse: measureLighthouse,
  start: measureFirstMove,
  async latency(stage) {
    await measureLatency(stage, 10);
    await measureLatency(stage, 32);
  },
  work: measureWork,
  plays: measurePlayLog,
  memory: measureMemory,
  hints: measureHints,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = names.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`There is no part "${unknown}". Choose from: ${Object.keys(PARTS).join(', ')}.`);
  process.exit(1);
}

const server = await serve({ folder: 'dist/app', port: 0 });
const browser = await chromium.launch({ executablePath: findChrome() });
try {
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  console.log(`Chromium ${browser.version()}, ${cpus().length} x ${cpus()[0].model}`);
  for (const name of names) await PARTS[name]({ browser, url });
} finally {
  await browser.close();
  server.close();
}
