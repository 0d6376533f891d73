import type { Page } from '@playwright/test';
import { plainCopyOf } from './plain-board';
import { percentile } from '../solvers/measure';
import { newPage, openTurnRed, report, Stage } from './stage';

/** Pages take turns, so that a busy spell on the machine falls on all of them. */
const ROUNDS = 10;
const ARROWS = ['ArrowRight', 'ArrowDown', 'ArrowRight', 'ArrowLeft', 'ArrowUp', 'ArrowLeft'];
const MOVES = ARROWS.map(() => 'Enter');
const PLAY = ARROWS.flatMap((arrow) => [arrow, 'Enter']);
/** Long enough for the frames and the announcement that follow a key. */
const PAUSE_MS = 250;

/** Times each key from its event to the end of the main thread's work on the frame that shows it. */
const TIME_KEYS = `
  window.latencies = [];
  addEventListener('keydown', ({ timeStamp }) => requestAnimationFrame(() => {
    const channel = new MessageChannel();
    channel.port1.onmessage = () => latencies.push(performance.now() - timeStamp);
    channel.port2.postMessage(0);
  }));`;

export async function press(page: Page, keys: readonly string[]): Promise<void> {
  for (const key of keys) {
    await page.keyboard.press(key);
    await page.waitForTimeout(PAUSE_MS);
  }
}

export async function measureLatency(stage: Stage, side: number): Promise<void> {
  const app = await openTurnRed(stage, side);
  const plain = await newPage(stage);
  await plain.setContent(await plainCopyOf(app));
  await plain.locator('[role=gridcell]').first().focus();
  const pages = [app, plain];
  const sessions = await Promise.all(pages.map((page) => page.context().newCDPSession(page)));
  for (const page of pages) await page.evaluate(TIME_KEYS);
  for (let round = 0; round < 2 * ROUNDS; round++) {
    for (const [index, page] of pages.entries()) {
      // Slowing a page takes a core even while it is idle, so only one is slowed at a time.
      await sessions[index].send('Emulation.setCPUThrottlingRate', { rate: 4 });
      await press(page, PLAY);
      await sessions[index].send('Emulation.setCPUThrottlingRate', { rate: 1 });
    }
  }
  const [ours, theirs] = await Promise.all(
    pages.map(async (page) => percentile(await page.evaluate<number[]>('latencies'), 0.95)),
  );
  const figure = `${ours.toFixed(1)} ms, ${(ours / theirs).toFixed(2)}x plain DOM (${theirs.toFixed(1)} ms)`;
  report(
    `Key to paint, p95, CPU 4x slower, ${side}x${side}`,
    figure,
    '50 ms and 1.2x',
    ours < 50 && ours / theirs <= 1.2,
  );
  for (const page of pages) await page.close();
}

/** The median main-thread CPU time for one key, on each page. */
export async function workPerKey(
  pages: readonly Page[],
  keys: readonly string[],
  { rounds = ROUNDS, prepare }: { rounds?: number; prepare?: (page: Page) => Promise<void> } = {},
): Promise<number[]> {
  const sessions = await Promise.all(pages.map((page) => page.context().newCDPSession(page)));
  const samples = pages.map((): number[] => []);
  for (const session of sessions)
    await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  for (let round = 0; round < rounds; round++) {
    for (const [index, page] of pages.entries()) {
      const busySeconds = async () => {
        const { metrics } = await sessions[index].send('Performance.getMetrics');
        return metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN;
      };
      await prepare?.(page);
      const before = await busySeconds();
      await press(page, keys);
      samples[index].push((((await busySeconds()) - before) * 1000) / keys.length);
    }
  }
  for (const page of pages) await page.close();
  return samples.map((values) => percentile(values, 0.5));
}

export function reportRatio(name: string, [base, other]: number[], limit: number): void {
  report(
    name,
    `${(other / base).toFixed(2)}x (${other.toFixed(1)} ms against ${base.toFixed(1)} ms)`,
    `${limit}x`,
    other / base <= limit,
  );
}

export async function measureWork(stage: Stage): Promise<void> {
  for (const [name, keys] of Object.entries({ 'a move': MOVES, 'an arrow key': ARROWS })) {
    const pages = [await openTurnRed(stage, 10), await openTurnRed(stage, 32)];
    reportRatio(`Work for ${name}, 32x32 against 10x10`, await workPerKey(pages, keys), 2);
  }
  const pages = [await openTurnRed(stage, 10), await openTurnRed(stage, 10, 10_000)];
  reportRatio(
    'Work for a move after 10,000, against the first',
    await workPerKey(pages, MOVES),
    1.2,
  );
}
