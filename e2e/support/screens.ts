import { tourLinks } from './links';
import type { Player } from './player';
import { CLASSIC, expect, LONG_DATE } from './test';

/** Shows each kind of screen that has a board or takes its place, at its fullest, and runs `check` on it. */
export async function tourScreens(
  player: Player,
  check: (screen: string) => Promise<void>,
): Promise<void> {
  const { page } = player;
  const card = page.locator('app-win-card');
  const said = () => expect(page.locator('#message')).not.toHaveText('');
  await page.clock.setFixedTime(LONG_DATE);

  await player.open();
  await check('a first visit');
  await player.play('J10');
  await player.keys('e');
  await expect(page.locator('.pointed')).toBeVisible();
  await check('an explanation');
  await player.open('#/turn-red/learn/3');
  await player.play('A1');
  await said();
  await check('a slip in a lesson');
  await player.open('#/turn-red/learn/1');
  await player.play('B2');
  await expect(card).toBeVisible();
  await check('a lesson won');
  await player.open('#/turn-red/learn/10');
  await player.play('E2', 'E3', 'A4', 'C4', 'E4', 'A5', 'C5');
  await said();
  await check('the turn of a lesson');
  await player.button('Lessons').click();
  await expect(page.locator('app-lesson-list')).toBeVisible();
  await check('the lessons');
  await player.open('#/turn-red/levels/wrap/1');
  await player.button('Hint').click();
  await page.locator('[role=gridcell].pointed').click();
  await expect(player.button('Try again')).toBeVisible();
  await check('a level won with a star missing');
  await player.open('#/turn-red/levels/three/30');
  await check('a level');
  await player.button('All levels').click();
  await expect(player.button('Continue')).toBeVisible();
  await check('the levels');

  await player.open(CLASSIC);
  await player.play('J1');
  await check('Classic');
  await page.goto('./#/battleship/daily?date=2026-09-29');
  await expect(page.locator('time')).toBeVisible();
  await check('an earlier daily');
  await player.open('#/battleship/daily');
  for (const square of await player.squares.all()) await square.dispatchEvent('click');
  await expect(card).toBeVisible();
  await check('a daily won');
  await player.keys('s');
  await said();
  await check('a question after a win');

  await player.open('#/sonar');
  await check('Sonar');
  await page.goto('./#/sonar/daily?date=2026-09-27');
  await expect(player.square('J10')).toBeVisible();
  await player.button('Hint').click();
  await expect(page.locator('[role=gridcell].pointed').first()).toBeVisible();
  await check('a hint in a large Sonar');
  await player.open(`#/sonar?ships=1&rows=1${'-0'.repeat(9)}&columns=1${'-0'.repeat(9)}`);
  await expect(player.text(/: 1$/)).toBeVisible();
  await player.square('A1').press('1');
  await expect(card).toBeVisible();
  await check('a large Sonar won');
  await player.open('#/sonar/learn/1');
  await player.button('Hint').click();
  await expect(page.locator('[role=gridcell].pointed')).toBeVisible();
  await check('a Sonar lesson');

  await player.open('#/battleship/versus');
  await check('placing');
  await player.button('Start battle').click();
  await player.keys('h');
  await expect(page.locator('.room:not(.second) .pointed')).toBeVisible();
  await check('a battle');
  await player.button('Give up').click();
  await player.answer('Give up');
  await check('a battle lost');
  await card.locator(player.button('Rematch')).click();
  await player.control('radio', 'Two players').check();
  await player.button('House rules').click();
  await player.control('radio', 'Salvo').check();
  await player.control('checkbox', 'Ships may not touch').check();
  await player.answer('Done');
  await check('placing for two, under house rules');
  await player.button('Start battle').click();
  await expect(player.button('Ready')).toBeVisible();
  await check('a hand-over');
  await player.button('Ready').click();
  await check('the second player placing');
  await player.control('textbox', 'Your name').fill('Wolfeschlegelsteinhausen');
  await player.button('Start battle').click();
  for (const place of ['A1', 'B2', 'C3', 'D4', 'E5']) await player.square(place).first().click();
  await player.button('Fire salvo').click();
  await check('a salvo, face up');
  await tourLinks(player, check);
}
