import frozen from '../samples/links-v1.json' with { type: 'json' };
import type { Letter } from '../../src/app/games/battleship/versus/by-link/letters';
import { RESULT } from '../../src/app/games/battleship/versus/by-link/letters.testing';
import { readLink } from '../../src/app/games/battleship/versus/by-link/link';
import { pathOf } from '../../src/app/games/battleship/versus/by-link/paths';
import type { Player } from './player';
import { expect } from './test';

const LONG_NAME = 'Wolfeschlegelsteinhausen';

export const routeOf = (letter: Letter) => `#/battleship/${pathOf(letter)}`;

/** The screens of a Classic battle by link, with long names and much help. */
export async function tourLinks(player: Player, check: (screen: string) => Promise<void>) {
  const { page } = player;
  const opened = readLink(frozen['a result that was given up'].code);
  if (!('letter' in opened) || opened.letter.kind !== 'result') throw new Error('No result.');
  const { rules } = opened.letter;
  const challenger = { ...opened.letter.challenger, name: LONG_NAME };
  const friend = { ...opened.letter.friend, name: LONG_NAME };
  const show = async (route: string, button: string) => {
    await page.goto(`./${route}`);
    await expect(player.button(button).first()).toBeVisible();
  };

  await show(routeOf({ kind: 'reply', rules, challenger, friend }), 'Give up');
  await check('a battle by link');
  await player.button('Give up').click();
  await player.answer('Give up');
  await check('a battle by link that is over');
  const another = { ...challenger, id: 1 };
  await show(routeOf({ kind: 'challenge', rules, challenger: another }), 'Start battle');
  await check('a challenge');
  await player.button('Start battle').click();
  await expect(player.button('Hint')).toBeVisible();
  await player.squares.evaluateAll((squares) => squares.forEach((square) => square.click()));
  await expect(page.locator('app-win-card')).toBeVisible();
  await check('a reply to send');
  await show('#/battleship/versus/links', 'New challenge');
  await check('the battles by link');
  await show('#/battleship/versus/new', 'Send challenge');
  await check('a new challenge');
  await show(routeOf(RESULT), 'Challenge back');
  await expect(page.locator('app-win-card')).toBeVisible();
  await check('a result from elsewhere');
}
