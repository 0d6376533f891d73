import { expect } from '@playwright/test';
import { shortestSolution } from '../../src/app/games/turn-red/solver/shortest';
import { test } from './listener';

const SIZE = { rows: 3, columns: 3 };
const CELLS = 20;

test('a level is won from the braille line alone, and the next keeps the keys', async ({
  listen,
}) => {
  const { orca } = await listen('chromium', '#/turn-red/levels/classic/2');
  /** Orca ends a line with "$l". A display shows a message for a while, until any key. */
  async function feel(expected: RegExp, ...keys: string[]): Promise<string> {
    await orca.burst(...keys);
    await expect.poll(() => orca.braille).toMatch(expected);
    return orca.braille.replace(' $l', '');
  }
  async function tabTo(wanted: RegExp): Promise<void> {
    for (let tabs = 0; tabs < 15 && !wanted.test(orca.braille); tabs++) {
      await orca.step('Tab');
      if (orca.braille.endsWith(' mode')) await orca.press('Shift_L');
    }
    expect(orca.braille).toMatch(wanted);
  }

  await tabTo(/All levels/);
  await orca.press('Tab');
  const rows = [await feel(/ 1 [-x]{3}/, 'shift+b')];
  for (const row of [2, 3]) rows.push(await feel(new RegExp(` ${row} [-x]{3}`), 'Down'));
  expect(rows.filter((row) => row.length - SIZE.columns + 10 > CELLS)).toEqual([]);

  const steps = rows.flatMap((row) => [...row.slice(-3)].map((sign) => Number(sign === 'x')));
  for (const square of shortestSolution({ rules: 'classic', size: SIZE, steps })) {
    const [down, right] = [Array(Math.floor(square / 3)), Array(square % 3)];
    await feel(
      /blue left|You won/,
      'ctrl+Home',
      ...down.fill('Down'),
      ...right.fill('Right'),
      'Return',
    );
  }
  await feel(/ 3 --- /, 'ctrl+End');
  await feel(/You won in 2 moves/, 'Down');

  await orca.press('Escape');
  await feel(/C3, red/, 'Shift_L');
  await tabTo(/Next level/);
  await feel(/level 3/, 'Return');
  await feel(/0 moves/, 's');
});
