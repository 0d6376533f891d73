import type { Page } from '@playwright/test';
import { newPage, openTurnRed, report, Stage } from './stage';

const TIME_NEXT_HINT = `
  window.hinted = new Promise((resolve) => addEventListener('keydown', ({ timeStamp }) => {
    const message = document.querySelector('#message');
    new MutationObserver(() => message.textContent.includes('Hint:') && resolve(performance.now() - timeStamp))
      .observe(message, { childList: true, subtree: true });
  }, { once: true })); undefined`;

/** From the H key to the text on the page, with the worker's start where it falls. */
async function slowestHint(page: Page, hints: number): Promise<number> {
  let slowest = 0;
  for (let hint = 0; hint < hints; hint++) {
    await page.evaluate(TIME_NEXT_HINT);
    await page.keyboard.press('h');
    slowest = Math.max(slowest, await page.evaluate<number>('hinted'));
    await page.keyboard.press('Enter');
    await page.locator('#message', { hasNotText: 'Hint:' }).waitFor();
  }
  await page.close();
  return slowest;
}

export async function measureHints(stage: Stage): Promise<void> {
  const openBattleship = async (query: string) => {
    const page = await newPage(stage);
    await page.goto(`${stage.url}#/battleship?${query}`);
    await page.locator('[aria-live]', { hasText: 'Puzzle opened' }).waitFor();
    await page.locator('[role=gridcell]').first().focus();
    return page;
  };
  const slowest = {
    'TurnRed 32x32': await slowestHint(await openTurnRed(stage, 32), 17),
    // Each at the size that has the most solutions to weigh, or the most to eliminate.
    'TurnRed wrap-around 12x12': await slowestHint(await openTurnRed(stage, 12, 0, 'wrap'), 17),
    'TurnRed diagonal 12x12': await slowestHint(await openTurnRed(stage, 12, 0, 'diagonal'), 17),
    'TurnRed three colors 12x12': await slowestHint(await openTurnRed(stage, 12, 0, 'three'), 17),
    'Battleship Mini': await slowestHint(await openBattleship('seed=1'), 4),
    'Battleship Classic': await slowestHint(await openBattleship('seed=1&fleet=classic'), 17),
  };
  for (const [name, time] of Object.entries(slowest))
    report(`Slowest hint, ${name}`, `${time.toFixed(0)} ms`, '250 ms', time <= 250);
}
