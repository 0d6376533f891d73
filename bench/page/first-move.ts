import { screenEmulationMetrics, throttling } from 'lighthouse/core/config/constants.js';
import type { AddressInfo } from 'node:net';
import { serve } from '../../bin/server.js';
import { buildRelease } from './earlier-release';
import { span } from './loading';
import { percentile } from '../solvers/measure';
import { report, Stage } from './stage';

const BASELINE = '323afac';
const RUNS = 7;
const LIMIT = 1.1;

/** `tappable` is where the first square is, and `moved` is when its change has been drawn. */
const WATCH_FIRST_SQUARE = `{
  const until = (find) => new Promise((resolve, reject) => {
    setTimeout(reject, 60_000, new Error('No first move within a minute.'));
    new MutationObserver((_, observer) => {
      const found = find();
      if (!found) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(resolve, 0, found));
    }).observe(document, { childList: true, characterData: true, subtree: true });
  });
  const first = () => document.querySelector('[role=gridcell]');
  window.tappable = until(first).then((square) => {
    const { textContent } = square;
    window.moved = until(() => first().textContent !== textContent).then(() => performance.now());
    const { x, y, width, height } = square.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  });
}`;

/** Each page has a context of its own, and so a cold cache. */
async function timeFirstMove({ browser, url }: Stage, game: string): Promise<number> {
  const { width, height, deviceScaleFactor } = screenEmulationMetrics.mobile;
  const page = await browser.newPage({
    ...{ viewport: { width, height }, deviceScaleFactor },
    ...{ isMobile: true, hasTouch: true, locale: 'en-US' },
  });
  const slow = throttling.mobileSlow4G;
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: slow.requestLatencyMs,
    downloadThroughput: (slow.downloadThroughputKbps * 1024) / 8,
    uploadThroughput: (slow.uploadThroughputKbps * 1024) / 8,
  });
  await session.send('Emulation.setCPUThrottlingRate', { rate: slow.cpuSlowdownMultiplier });
  await page.addInitScript(WATCH_FIRST_SQUARE);
  await page.goto(`${url}#/${game}`, { waitUntil: 'commit' });
  await page.touchscreen.tap(...(await page.evaluate<[number, number]>('tappable')));
  const time = await page.evaluate<number>('moved');
  await page.close();
  return time;
}

export async function measureFirstMove(stage: Stage): Promise<void> {
  const folder = buildRelease(BASELINE);
  if (!folder) {
    console.error(`The first move was not timed: ${BASELINE} is not in this copy's git history.`);
    process.exitCode = 1;
    return;
  }
  const server = await serve({ folder, port: 0 });
  const earlier = { ...stage, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/` };
  try {
    // The release had no Sonar.
    for (const game of ['turn-red', 'battleship']) {
      const sides = [stage, earlier].map((side) => ({ side, times: [] as number[] }));
      for (let run = 0; run < RUNS; run++) {
        for (const { side, times } of run % 2 ? sides : sides.toReversed())
          times.push(await timeFirstMove(side, game));
      }
      const [now, then] = sides.map(({ times }) => percentile(times, 0.5));
      report(
        `Navigation to a first move, mobile, ${game}`,
        `${now.toFixed(0)} ms, ${(now / then).toFixed(2)} times ${BASELINE}'s ${then.toFixed(0)} ms`,
        `${LIMIT} times`,
        now / then <= LIMIT,
      );
      const spans = sides.map(({ times }) => span(times));
      console.log(`  The runs span ${spans[0]} ms, and ${BASELINE}'s ${spans[1]} ms.`);
    }
  } finally {
    server.close();
  }
}
