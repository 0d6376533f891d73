import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { Player } from './support/player';
import { expect, test, THREE_MOVES } from './support/test';

test('a killed browser resumes the game', async ({ baseURL, launchOptions }) => {
  test.slow();
  const profile = test.info().outputPath('profile');
  const start = async () => {
    const context = await chromium.launchPersistentContext(profile, { ...launchOptions, baseURL });
    return { context, player: new Player(await context.newPage()) };
  };

  const first = await start();
  await first.player.open(THREE_MOVES);
  await first.player.play('A1', 'C3');
  await first.player.keys('u');
  // Chromium writes localStorage to disk a few seconds after a change.
  const folder = join(profile, 'Default', 'Local Storage', 'leveldb');
  const isOnDisk = () =>
    readdirSync(folder).some(
      (file) =>
        file.endsWith('.log') &&
        readFileSync(join(folder, file)).includes('"played":1,"moves":[0,12]'),
    );
  await expect.poll(isOnDisk, { timeout: 60_000 }).toBe(true);

  const session = await first.context.browser().newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const closed = first.context.waitForEvent('close');
  process.kill(processInfo.find(({ type }) => type === 'browser').id, 'SIGKILL');
  await closed;

  const { context, player } = await start();
  await player.open();
  await player.button('Redo').click();
  await player.expectTold('Redid C3, red. 4 blue left.');
  await context.close();
});
