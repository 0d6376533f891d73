import { expect } from '@playwright/test';
import { test } from './listener';

const TURN = /[A-J]\d+, (miss|hit|.* is sunk)\. Enemy fires at [A-J]\d+, (miss|your \w+ is \w+)\./;
const END = /You (won|lost)\. It took \d+ shots/;

test('a fleet is placed and a whole battle is fought by ear', async ({ listen }) => {
  const player = await listen('chromium', '#/battleship/versus');
  await player.tabTo(/Opponent.*Medium/);
  // In browse mode, R is Orca's own key for the next radio button.
  await player.hear(/Hard/, 'r');
  await player.hear(/selected/, 'space');
  await player.tabTo(/Your fleet/);
  await player.hear(/[A-J]\d+ to [A-J]\d+, (across|down)\. Picked up/, 'j', 'Return');
  let speech = await player.hear(/ to [A-J]\d+, (across|down)/, 't', 'Return');
  // Along two opposite edges are 20 separate places, and the other ships cannot block them all.
  const [on, back] = speech.includes('down') ? ['Right', 'Left'] : ['Down', 'Up'];
  for (const key of ['ctrl+Home', ...Array(9).fill(on), 'ctrl+End', ...Array(9).fill(back)]) {
    if (!speech.includes('Placed')) speech = await player.hear(/Placed|cannot go/, key, 'Return');
  }
  expect(speech).toContain('Placed');
  await player.tabTo(/Start battle/);
  await player.hear(/Battle against Hard\. You fire first/, 'Return');
  await player.hear(/0 shots/, 's');

  await player.hear(TURN, 'Return');
  await player.hear(/Your fleet.*A1, \w+/, 'o');
  await player.hear(/Enemy afloat: carrier.*Yours afloat: carrier/, 's');
  await player.hear(/Enemy waters.*A1, (miss|hit)/, 'o');
  // Four turns at a time, as a player in a hurry takes them.
  const keys = Array(4).fill(['j', 'Return']).flat();
  for (let round = 0; round < 40 && !END.test(speech); round++) {
    speech = await player.hear(new RegExp(`${TURN.source}|${END.source}`), ...keys);
  }
  expect(speech).toMatch(END);
  await player.tabTo(/Rematch/);
  await player.hear(/Place your fleet/, 'Return');
  expect(player.orca.mode).toBe('focus');
});

test('two players fight with salvos, and hear the hand-over and the win once', async ({
  listen,
}) => {
  const player = await listen('chromium', '#/battleship/versus');
  await player.tabTo(/Opponent.*Medium/);
  await player.hear(/Hard/, 'r');
  await player.hear(/Two players/, 'r');
  await player.hear(/selected/, 'space');
  await player.tabTo(/House rules/);
  await player.hear(/House rules/, 'Return');
  await player.tabTo(/Classic/);
  await player.hear(/Small/, 'r');
  await player.hear(/selected/, 'space');
  await player.hear(/Salvo/, 'r', 'r', 'r');
  await player.hear(/selected/, 'space');
  await player.tabTo(/Done/);
  await player.hear(/Fleet placed at random/, 'Return');
  await player.tabTo(/Start battle/);
  const handOver = await player.hear(/Pass the device to Player 2/, 'Return');
  expect(handOver.match(/Pass the device/g)).toHaveLength(1);
  await player.tabTo(/Ready/);
  await player.hear(/Player 2, place your fleet/, 'Return');
  expect(player.orca.mode).toBe('focus');
  await player.tabTo(/Start battle/);
  await player.hear(/Player 1’s turn\. Fire at Player 2’s waters\. Aim 3 shots/, 'Return');

  // An aim past the size of a salvo is refused, so three tries always fill it.
  const salvo = [...Array(3).fill(['j', 'Return']).flat(), 'f'];
  let speech = '';
  for (let turn = 0; turn < 72 && !speech.includes(' won'); turn++)
    speech = await player.hear(/, (miss|hit|.* is sunk)\. Player \d(’s turn| won)/, ...salvo);
  expect(speech.match(/Player \d won/g)).toHaveLength(1);
});
