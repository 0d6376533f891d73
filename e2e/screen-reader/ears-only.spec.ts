// These games are won from speech alone, without hints. Each prints its keys and words.
import { expect } from '@playwright/test';
import { shortestSolution } from '../../src/app/games/turn-red/solver/shortest';
import { range } from '../../src/app/board/geometry';
import { CLASSIC } from '../support/test';
import { type Listener, test } from './listener';

const SIDE = 5;
/** The aims: TurnRed's keys against a sighted player's, and a quarter off Classic's 905 words. */
const MOST_KEYS_RATIO = 1.1;
const MOST_CLASSIC_WORDS = 678;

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

/** The arrow keys that lead from one square to another. */
const route = (side: number, from: number, to: number) => [
  ...arrows((to % side) - (from % side), 'Left', 'Right'),
  ...arrows(Math.floor(to / side) - Math.floor(from / side), 'Up', 'Down'),
];

const report = ({ tally }: Listener, aim = '') =>
  console.log(`${test.info().title}: ${tally.keys} keys, ${tally.words} words. ${aim}`);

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
    // The game is counted from here. A sighted player needs the same Tabs, arrows and presses.
    Object.assign(player.tally, { keys: 0, words: 0 });
    expect(await player.tabTo(/TurnRed board/)).toContain('Arrow keys move, Enter plays a square');
    let sightedKeys = player.tally.keys;

    const steps = squaresIn(await player.hear(/Blue squares/, 'b')).map(Number);
    const solution = shortestSolution({
      rules: 'classic',
      size: { rows: SIDE, columns: SIDE },
      steps,
    });
    let at = 0;
    for (const square of solution) {
      const keys = [...route(SIDE, at, square), 'space'];
      const outcome =
        square === solution.at(-1)
          ? `You won in ${solution.length} moves?\\. That is par`
          : '\\d+ blue left';
      await player.hear(new RegExp(`${placeOf(square)}, (red|blue)\\. ${outcome}`), ...keys);
      sightedKeys += keys.length;
      at = square;
    }
    report(player, `Aim: ${MOST_KEYS_RATIO} times a sighted player's ${sightedKeys} keys.`);
    expect(player.tally.keys).toBeLessThanOrEqual(sightedKeys * MOST_KEYS_RATIO);
  });

  test(`Battleship is won by ear in ${browser}`, async ({ listen }) => {
    const player = await listen(browser, '#/battleship');
    expect(await player.tabTo(/Battleship board/)).toContain('A1, covered');
    let speech = '';
    let clicks = 0;
    while (!speech.includes('You won') && clicks < 16) {
      speech = await player.hear(
        /[A-D]\d, (water\.|\w+ ship(, sunk)?\. (\d ship squares? left|You won))/,
        ...(clicks++ ? ['j'] : []),
        'Return',
      );
    }
    expect(speech).toContain(`ship, sunk. You won in ${clicks} clicks.`);
    report(player);
    await player.tabTo(/You won in.*Share result push button/);
    await player.hear(/Result copied/, 'Return');
  });
}

test('Classic is won by ear', async ({ listen }) => {
  const side = 10;
  const player = await listen('chromium', CLASSIC);
  await player.tabTo(/Battleship board/);
  // Every ship covers a square of a checkerboard. The search snakes down one.
  const search = range(side).flatMap((row) =>
    range(side / 2).map((step) => row * side + (row % 2 ? side - 1 - 2 * step : 2 * step)),
  );
  // An arrow key that passes over water says the same as a miss, but more follows it.
  const shot = /([A-J])(\d+), (?:water\.\s*$|(\w+)(, sunk)?\. (?:\d+ ship squares? left|You won))/;
  const tried = new Set<number>();
  const wounded = new Set<string>();
  let [at, speech] = [0, ''];
  while (!speech.includes('You won')) {
    const next = search.find((square) => !tried.has(square));
    speech = await player.hear(shot, ...(wounded.size ? ['j'] : route(side, at, next)), 'Return');
    const [, column, row, ship, isSunk] = shot.exec(speech);
    at = (Number(row) - 1) * side + columnOf(column);
    tried.add(at);
    if (isSunk) wounded.delete(ship);
    else if (ship) wounded.add(ship);
  }
  report(player, `${tried.size} shots. Aim: ${MOST_CLASSIC_WORDS} words.`);
  expect(speech).toContain(`You won in ${tried.size} clicks.`);
  expect(player.tally.words).toBeLessThanOrEqual(MOST_CLASSIC_WORDS);
});

test('a change of games and the typed field are followed by ear', async ({ listen }) => {
  const player = await listen('chromium', '#/turn-red');
  await player.tabTo(/Battleship (visited )?link/);
  await player.hear(/Battleship\. 4 rows by 4 columns.*Tab to the board/, 'Return');
  await player.tabTo(/Battleship board/);
  expect(await player.hear(/Square or command entry/, 'g')).not.toContain('B2');
  for (const [line, answer] of [
    ['fire b2', /B2, (water|\w+ ship)\./],
    ['start', /Quit this Battleship game\?.*Answer yes or no/],
    ['yes', /New game\. 4 rows/],
  ] as const) {
    await player.type(line);
    await player.hear(answer, 'Return');
  }
  await player.hear(/B2, covered/, 'Escape');
});

test('a lesson, a level and Explain are followed by ear', async ({ listen }) => {
  const player = await listen('chromium', '#/turn-red');
  await player.tabTo(/New here\? Learn to play/);
  await player.hear(/1 of 13: One press.*press B2/, 'Return');
  await player.hear(/not the middle of the cross.*Press A1 again/, 'space');
  await player.hear(/Now press B2/, 'space');
  const win = await player.hear(/You won.*One press flipped five/, 'Right', 'Down', 'space');
  expect(win.match(/You won/g)).toHaveLength(1);
  await player.tabTo(/Next lesson push button/);
  const next = await player.hear(/2 of 13: Edges and corners/, 'Return');
  expect(next).not.toMatch(/3 rows|3 columns/);
  await player.hear(/0 moves/, 's');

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

test('Notes is read by its headings, and leads back to the board', async ({ listen }) => {
  const player = await listen('chromium', '#/turn-red/daily');
  await player.tabTo(/A1, (red|blue)/);
  await player.hear(/Notes: Classic 5x5/, 'shift+n');
  await player.hear(/Cures heading/, 'h');
  await player.hear(/B5, C5, and E5 blue: press A1/, 'Down');
  await player.hear(/Quiet patterns heading/, 'h', 'h');
  await player.tabTo(/Close notes/);
  await player.hear(/A1, (red|blue)/, 'Return');
});

test('Spanish is chosen, and Battleship is won in it, by ear', async ({ listen }) => {
  const player = await listen('chromium', '#/battleship');
  await player.tabTo(/Options push button/);
  await player.hear(/dialog Options heading/, 'Return');
  await player.tabTo(/Language combo box/);
  await player.hear(/Español/, 'Down', 'Down');
  await player.tabTo(/Aceptar push button/);
  await player.hear(/Opciones guardadas/, 'Return');
  expect(await player.tabTo(/Tablero de Batalla naval/)).toContain('A1, tapada');
  let speech = '';
  for (let clicks = 0; clicks < 16 && !speech.includes('Ganaste'); clicks++) {
    speech = await player.hear(
      /[A-D]\d, (agua|barco \w+(, hundido)?)\./,
      ...(clicks ? ['j'] : []),
      'Return',
    );
  }
  expect(speech).toMatch(/hundido\. Ganaste en \d+ clics\./);
});
