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
