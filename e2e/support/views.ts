import { CHALLENGE } from '../../src/app/games/battleship/versus/by-link/letters.testing';
import { routeOf } from './links';
import type { Player } from './player';
import { CLASSIC, expect, LONG_DATE, MINI, SONAR, THREE_MOVES } from './test';

/** Shows every page and dialog in turn, and runs `check` on each. */
export async function tourViews(
  player: Player,
  check: (view: string) => Promise<void>,
): Promise<void> {
  const { page } = player;
  const checkDialog = async (view: string) => {
    await player.settle();
    await check(view);
    await player.escape();
  };

  await page.clock.setFixedTime(LONG_DATE);
  await page.addInitScript('navigator.clipboard.writeText = () => Promise.reject(new Error())');
  await page.goto('./#/nowhere');
  await expect(page.getByRole('heading')).toBeVisible();
  await check('not found');

  await player.open('#/turn-red?size=3x4&board=0');
  await expect(player.button('Dismiss')).toBeVisible();
  await check('TurnRed with a notice');
  await player.button('Dismiss').click();
  await player.button('Ask the board').click();
  await check('TurnRed with the questions');
  await player.button('Go to square').click();
  await check('TurnRed with Go to');
  await player.keys('Escape');

  await player.open(THREE_MOVES);
  await player.play('A1');
  await player.button('New game').click();
  await checkDialog('quit prompt');
  await player.play('C3', 'E4');
  await player.more('Messages');
  await expect(page.getByRole('group', { name: player.named('Messages') })).toBeFocused();
  await player.expectResult(/^E4, /);
  await check('TurnRed won, with the messages');
  await player.keys('Escape');
  await player.button('Review').click();
  await expect(player.button('Close review')).toBeVisible();
  await check('TurnRed’s review');

  await player.open('#/turn-red/learn/5');
  await check('a lesson');
  await player.button('Notes').click();
  await expect(player.button('Close notes')).toBeVisible();
  await check('Notes');
  await player.button('Close notes').click();
  await player.button('Lessons').click();
  await expect(page.locator('app-lesson-list')).toBeVisible();
  await check('the lessons');
  await player.open('#/turn-red/levels/three/1');
  await player.button('All levels').click();
  await expect(player.button('Continue')).toBeVisible();
  await check('the levels');

  await player.open(MINI);
  await player.play('A1', 'A2', 'A4', 'B1', 'B4');
  await expect(player.button('Share result')).toBeVisible();
  await check('Battleship won');
  await player.open('#/battleship/daily');
  for (const square of await player.squares.all()) await square.dispatchEvent('click');
  await expect(page.locator('.badge')).toHaveText('✓ 1');
  await check('the daily puzzle won');
  await player.button('Past puzzles').click();
  await checkDialog('Past puzzles');
  await player.button('Review').click();
  await player.button('Next step').click();
  await expect(page.locator('[role=gridcell].pointed')).toBeVisible();
  await check('Battleship’s review');
  await player.open('#/battleship/versus');
  await player.control('radio', 'Two players').check();
  await check('placing a fleet');
  await player.button('House rules').click();
  await expect(player.button('Done')).toBeVisible();
  await check('House rules');
  await player.answer('Done');
  await player.button('Start battle').click();
  await expect(player.button('Ready')).toBeVisible();
  await check('a hand-over');
  for (const name of ['Ready', 'Start battle']) await player.button(name).click();
  await player.square('B2').first().click();
  await check('a battle face up');
  await player.button('Give up').click();
  await player.answer('Give up');
  await check('a battle that is over');
  await player.open(routeOf({ ...CHALLENGE, challenger: { ...CHALLENGE.challenger, name: '' } }));
  await expect(player.button('Start battle')).toBeVisible();
  await check('a challenge');
  await player.more('Battles by link');
  await expect(player.button('New challenge')).toBeVisible();
  await check('the battles by link');
  await player.open(SONAR);
  await player.play('A2', 'D2', 'D2');
  await player.button('Hint').click();
  await expect(player.square('D2')).toBeFocused();
  await check('Sonar with a broken rule and a hint');
  await player.keys('Shift+B');
  await expect(player.button('Back to the grid')).toBeVisible();
  await check('Board as text');
  await player.keys('Escape');
  await player.button('Check').click();
  await checkDialog('the offer to go back');
  await player.open(CLASSIC);
  await player.play('A1', 'J1', 'E2', 'C7', 'C4', 'D8', 'E8');
  await player.button('Show odds').click();
  await expect(player.square('B1')).toContainText('%');
  await player.button('More').click();
  await check('Classic with the odds');

  await player.button('Share').click();
  await checkDialog('Share');
  for (const tool of ['Help', 'Statistics']) {
    await player.button(tool).click();
    await checkDialog(tool);
  }
  await player.more('Open puzzle');
  await player.button('Open').click();
  await checkDialog('Open puzzle with an error');

  await player.openOptions();
  await player.dialog.locator('app-color-field button').first().click();
  await player.control('textbox', 'Goal color').fill('#12348c');
  await player.control('textbox', 'Other color').fill('blurple');
  await player.button('OK').click();
  await checkDialog('Options with the picker, an error and a warning');
}
