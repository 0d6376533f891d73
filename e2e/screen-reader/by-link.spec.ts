import { CHALLENGE } from '../../src/app/games/battleship/versus/by-link/letters.testing';
import { routeOf } from '../support/links';
import { test } from './listener';

const across = (squares: number) => Array(squares).fill(['Right', 'Return']).flat();
const twoRowsDown = ['Home', 'Down', 'Down', 'Return'];

test('a friend’s side of a Small battle by link is played by ear', async ({ listen }) => {
  const player = await listen('chromium', routeOf(CHALLENGE));
  await player.tabTo(/Your name/);
  await player.type('Bob');
  await player.tabTo(/Start battle/);
  await player.hear(/Sink the whole fleet/, 'Return');

  await player.hear(/A1, hit/, 'Return');
  await player.hear(/D1, .*battleship.*sunk/, ...across(3));
  await player.hear(/E1, miss/, ...across(1));
  await player.hear(/5 shots\. Lengths afloat: cruiser 3, destroyer 2/, 's');
  await player.hear(/C3, .*cruiser.*sunk/, ...twoRowsDown, ...across(2));
  await player.hear(/Fleet sunk in 10 shots\. Send your reply/, ...twoRowsDown, ...across(1));
  await player.tabTo(/Send reply/);
  await player.hear(/Reply copied/, 'Return');
});
