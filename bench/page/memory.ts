import { openTurnRed, report, Stage } from './stage';

/** The first batch loads and compiles code, so growth is what a second, equal batch adds. */
export async function measureMemory(stage: Stage): Promise<void> {
  const page = await openTurnRed(stage, 10);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const session = await page.context().newCDPSession(page);

  async function batch() {
    for (let game = 0; game < 200; game++) await page.keyboard.press('n');
    for (let opening = 0; opening < 50; opening++) {
      await page.click('#options');
      await page.locator('mat-dialog-container:focus-within').waitFor();
      await page.keyboard.press('Escape');
      await page.locator('mat-dialog-container').waitFor({ state: 'detached' });
    }
    await page.locator('[role=gridcell]').first().focus();
    await page.waitForTimeout(1000);
    await session.send('HeapProfiler.collectGarbage');
    await session.send('HeapProfiler.collectGarbage');
    const { usedSize } = await session.send('Runtime.getHeapUsage');
    const { nodes } = await session.send('Memory.getDOMCounters');
    return { megabytes: usedSize / 1e6, nodes };
  }

  const [first, second] = [await batch(), await batch()];
  const figure = `${first.megabytes.toFixed(1)} to ${second.megabytes.toFixed(1)} MB, ${first.nodes} to ${second.nodes} nodes`;
  const isFlat = second.megabytes <= first.megabytes * 1.1 && second.nodes <= first.nodes;
  report('200 new games and 50 Options, done twice', figure, 'flat', isFlat);
  await page.close();
}
