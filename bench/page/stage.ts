import type { Browser, Page } from '@playwright/test';
import { range } from '../../src/app/board/geometry';
import { toLink } from '../../src/app/games/turn-red/link';
import { deal, RuleName } from '../../src/app/games/turn-red/rules';
import { seededRandom } from '../../src/app/core/random';

export interface Stage {
  readonly browser: Browser;
  readonly url: string;
}

export const newPage = ({ browser }: Stage): Promise<Page> =>
  browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: 'block' });

/** Opens a seeded TurnRed game that already has `moves` moves behind it, with focus on A1. */
export async function openTurnRed(
  stage: Stage,
  side: number,
  moves = 0,
  rules: RuleName = 'classic',
): Promise<Page> {
  const random = seededRandom(side);
  const data = {
    ...{ id: 'bench', daily: null, hints: 0, revealed: false },
    ...toLink(deal({ rows: side, columns: side }, side ** 2 / 2, random, rules)),
    played: moves,
    moves: range(moves).map(() => random(side ** 2)),
  };
  const page = await newPage(stage);
  await page.addInitScript(
    (text) => localStorage.setItem('gridplay.turn-red', text),
    JSON.stringify({ version: 1, data }),
  );
  await page.goto(stage.url);
  await page.getByText(/Par: \d/).waitFor();
  await page.locator('[role=gridcell]').first().focus();
  return page;
}

export function report(name: string, figure: string, target: string, isMet: boolean): void {
  console.log(`${name.padEnd(50)}${figure.padEnd(46)}${isMet ? 'meets' : 'MISSES'} ${target}`);
}
