import type { Page } from '@playwright/test';
import { press, reportRatio, workPerKey } from './input';
import { newPage, Stage } from './stage';

/** One press on A1 wins it. */
const ONE_MOVE = '#/turn-red?size=3x4&board=c80';
const PLAYS = 50_000;
const ROUNDS = 30;

const fillLog = (count: number) => `new Promise((resolve) => {
  indexedDB.open('gridplay').onsuccess = ({ target: { result } }) => {
    const transaction = result.transaction('plays', 'readwrite');
    for (let order = 0; order < ${count}; order++) {
      const play = { game: 'turn-red', id: 'bench' + order, way: 'free', rules: 'classic', size: '5x5',
        result: 9, helped: false, perfect: false, daily: null, order };
      transaction.objectStore('plays').put(play, play.game + '/' + play.id);
    }
    transaction.oncomplete = () => resolve(result.close());
  };
})`;

async function deal(page: Page): Promise<void> {
  await page.evaluate(`location.hash = '${ONE_MOVE}'`);
  await page
    .getByText(/Puzzle opened/)
    .first()
    .waitFor();
  await page.locator('[role=gridcell]').first().focus();
  await page.waitForTimeout(500);
}

async function openWith(stage: Stage, plays: number): Promise<Page> {
  const page = await newPage(stage);
  await page.goto(stage.url);
  await deal(page);
  // A first win makes the database.
  await press(page, ['Enter']);
  await page.evaluate(fillLog(plays));
  await page.reload();
  return page;
}

export async function measurePlayLog(stage: Stage): Promise<void> {
  const moments = {
    // The game that is under way is won first, so that the next one need not ask.
    'a first move': async (page: Page) => {
      const isUnderWay = (await page.getByText(/You won/).count()) === 0;
      if (isUnderWay) await press(page, ['u', 'Home', 'Enter']);
      await deal(page);
      await press(page, ['End']);
    },
    'a win': async (page: Page) => {
      await deal(page);
      await press(page, ['End', 'Enter', 'Enter', 'Home']);
    },
  };
  for (const [name, prepare] of Object.entries(moments)) {
    const pages = [await openWith(stage, 0), await openWith(stage, PLAYS)];
    for (const page of pages)
      await page
        .getByText(/You won/)
        .first()
        .waitFor();
    const work = await workPerKey(pages, ['Enter'], { rounds: ROUNDS, prepare });
    reportRatio(`Work for ${name}, 50,000 plays against none`, work, 1.2);
  }
}
