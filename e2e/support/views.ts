import type { Player } from './player';
import { CLASSIC, expect, MINI, THREE_MOVES } from './test';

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

  await page.addInitScript('navigator.clipboard.writeText = () => Promise.reject(new Error())');
  await page.goto('./#/nowhere');
  await expect(page.getByRole('heading')).toBeVisible();
  await check('not found');

  await player.open('#/turn-red?size=3x4&board=0');
  await player.button('Ask the board').click();
  await player.button('Go to square').click();
  await check('TurnRed with a notice and the questions');
  await player.keys('Escape');
  await player.button('Dismiss').click();

  await player.open(THREE_MOVES);
  await player.play('A1');
  await player.button('New game').click();
  await checkDialog('quit prompt');
  await player.play('C3', 'E4');
  await player.button('Messages').click();
  await player.expectTold(/You won/);
  await check('TurnRed won, with the messages');

  await player.open(MINI);
  await player.play('A1', 'A2', 'A4', 'B1', 'B4');
  await check('Battleship won');
  await player.open(CLASSIC);
  await player.play('A1', 'J1', 'E2', 'C7', 'C4', 'D8', 'E8');
  await player.button('Show odds').click();
  await player.expectTold(/Odds shown/);
  await player.showMore();
  await check('Classic with the odds');

  for (const command of ['Help', 'Share', 'Statistics']) {
    await player.more(command);
    await checkDialog(command);
  }
  await player.more('Open puzzle');
  await player.button('Open').click();
  await checkDialog('Open puzzle with an error');

  await player.openOptions({ expanded: true });
  await player.button('Pick goal color').click();
  await player.control('textbox', 'Goal color').fill('#1f66d0');
  await player.control('textbox', 'Other color').fill('blurple');
  await player.button('OK').click();
  await checkDialog('Options with the picker, an error and a warning');
}
