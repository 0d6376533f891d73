import { expect } from '@playwright/test';
import { plainName, range } from '../../src/app/board/geometry';
import { FLEETS, Given, givenMarks } from '../../src/app/games/sonar/puzzle';
import { audit } from '../../src/app/games/sonar/solver/check';
import { test } from './listener';

const SIDE = 6;
const SIZE = { rows: SIDE, columns: SIDE };
const GIVENS: Record<string, Given> = {
  'Water, given': 'water',
  'one square long': 'single',
  middle: 'middle',
  'top end': 'top',
  'bottom end': 'bottom',
  'left end': 'left',
  'right end': 'right',
};

const clueOf = (line: string) =>
  new RegExp(`${line} (?:(?:needs (?:\\d more of )?|complete with )(\\d)|has no ships)`, 'i');

const arrows = (steps: number, back: string, on: string) =>
  range(Math.abs(steps)).map(() => (steps < 0 ? back : on));

test('a dealt Sonar puzzle is solved from speech alone, with no hints', async ({ listen }) => {
  const player = await listen('chromium', '#/sonar');
  await player.tabTo(/Sonar board/);
  await player.hear(/New game\. 6 rows by 6 columns/, 'n');

  // Down the diagonal, every step enters a new line.
  const [rows, columns]: number[][] = [[], []];
  for (const step of range(SIDE)) {
    for (const [clues, line, key] of [
      [rows, 'row', step ? 'Down' : 'r'],
      [columns, 'column', step ? 'Right' : 'c'],
    ] as const)
      clues.push(Number(clueOf(line).exec(await player.hear(clueOf(line), key))[1] ?? 0));
  }
  const board = await player.hear(/given|Every square/, 'b');
  const givens = range(SIDE * SIDE).map((square) => {
    const isThere = (words: string) =>
      new RegExp(`${words}: [^.]*${plainName(SIZE, square)}`).test(board);
    return GIVENS[Object.keys(GIVENS).find(isThere)] ?? null;
  });

  const puzzle = { size: SIZE, ships: FLEETS[SIDE], rows, columns, givens };
  const { solution } = audit({ puzzle, marks: givenMarks(puzzle) });
  let [at, speech] = [SIDE * SIDE - 1, ''];
  for (const square of range(SIDE * SIDE).reverse()) {
    if (solution[square] !== 'ship' || givens[square]) continue;
    speech += await player.hear(
      new RegExp(`${plainName(SIZE, square)}, ship\\.`),
      ...arrows((square % SIDE) - (at % SIDE), 'Left', 'Right'),
      ...arrows(Math.floor(square / SIDE) - Math.floor(at / SIDE), 'Up', 'Down'),
      '1',
    );
    at = square;
  }
  expect(speech).toMatch(/ complete\..*You found the fleet\. Solved with no hints and no checks/);
  console.log(`Sonar by ear: ${player.tally.keys} keys, ${player.tally.words} words.`);
});
