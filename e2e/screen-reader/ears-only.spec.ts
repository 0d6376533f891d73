// These games are dealt at random, and won from speech alone, without hints.
import { expect } from '@playwright/test';
import { shortestSolution } from '../../src/app/games/turn-red/solver/shortest';
import { range } from '../../src/app/core/grid';
import { test } from './listener';

const SIDE = 5;
const columnOf = (letter: string) => letter.charCodeAt(0) - 'A'.charCodeAt(0);
const placeOf = (square: number) => `${'ABCDE'[square % SIDE]}${Math.floor(square / SIDE) + 1}`;

/** Reads "Row 1: A to B, D. Row 3: E." */
function squaresIn(speech: string): boolean[] {
  const isNamed = range(SIDE * SIDE).map(() => false);
  for (const [, row, runs] of speech.matchAll(/Row (\d): ([^.]+)\./g)) {
    for (const [, first, last = first] of runs.matchAll(/([A-E])(?: to ([A-E]))?/g)) {
      const start = (Number(row) - 1) * SIDE;
      isNamed.fill(true, start + columnOf(first), start + columnOf(last) + 1);
    }
  }
  return isNamed;
}

const arrows = (steps: number, back: string, on: string) =>
  range(Math.abs(steps)).map(() => (steps < 0 ? back : on));

for (const browser of ['chromium', 'firefox'] as const) {
  test(`TurnRed is won by ear in ${browser}`, async ({ listen }) => {
    const player = await listen(browser, '#/turn-red');
    await player.tabTo(/Options push button/);
    await player.hear(/dialog Options heading/, 'Return');
    for (const slider of [/Rows slider/, /Columns slider/]) {
      await player.tabTo(slider);
      await player.hear(/\b5\b/, 'Home', 'Right', 'Right', 'Right');
    }
    await player.tabTo(/OK push button/);
    await player.hear(/New game. 5 rows by 5 columns/, 'Return');
    expect(await player.tabTo(/TurnRed board/)).toContain('Arrow keys move, Enter plays a square');

    const steps = squaresIn(await player.hear(/Blue squares/, 'b')).map(Number);
    const solution = shortestSolution({
      rules: 'classic',
      size: { rows: SIDE, columns: SIDE },
      steps,
    });
    let at = 0;
    for (const square of solution) {
      const across = arrows((square % SIDE) - (at % SIDE), 'Left', 'Right');
      const down = arrows(Math.floor(square / SIDE) - Math.floor(at / SIDE), 'Up', 'Down');
      const outcome =
        square === solution.at(-1)
          ? `You won in ${solution.length} moves?\\. That is par`
          : '\\d+ blue left';
      await player.hear(
        new RegExp(`${placeOf(square)}, (red|blue)\\. ${outcome}`),
        ...across,
        ...down,
        'space',
      );
      at = square;
    }
  });

  test(`Battleship is won by ear in ${browser}`, async ({ listen }) => {
    const player = await listen(browser, '#/battleship');
    expect(await player.tabTo(/Battleship board/)).toContain('A1, covered');
    let speech = '';
    let clicks = 0;
    while (!speech.includes('You won') && clicks < 16) {
      speech = await player.hear(
        /[A-D]\d, (water|\w+ ship(, sunk)?)\. (\d ship squares? left|You won)/,
        ...(clicks++ ? ['j'] : []),
        'Return',
      );
    }
    expect(speech).toContain(`ship, sunk. You won in ${clicks} clicks.`);
    await player.tabTo(/You won in.*Share result push button/);
    await player.hear(/Result copied/, 'Return');
  });
}

test('a lesson, a level and Explain are followed by ear', async ({ listen }) => {
  const player = await listen('chromium', '#/turn-red');
  await player.tabTo(/New here\? Learn to play/);
  await player.hear(/1 of 7: One press.*press B2/, 'Return');
  await player.hear(/not the middle of the cross.*Press A1 again/, 'space');
  await player.hear(/Now press B2/, 'space');
  await player.hear(/You won.*One press flipped five squares/, 'Right', 'Down', 'space');
  await player.tabTo(/Next lesson push button/);
  await player.hear(/2 of 7: Edges and corners/, 'Return');

  await player.tabTo(/Levels (visited )?link/, 'shift+Tab');
  await player.hear(/Three stars for par/, 'Return');
  await player.tabTo(/Level 1, 3x3, par 1, not won/);
  await player.hear(/Level 2, 3x3, par 2/, 'Right');
  await player.hear(/Classic, level 2. 3 rows by 3 columns/, 'Return');
  await player.hear(/[A-C]\d, (red|blue)/, 'Right');
  let speech = '';
  for (let step = 0; step < 12 && !speech.includes('You won'); step++) {
    await player.hear(/Next: [A-C]\d\. /, 'e');
    speech = await player.hear(/blue left|You won/, 'space');
  }
  expect(speech).toMatch(/You won.*1 star\./);
});
