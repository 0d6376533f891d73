import { aPlay } from '../../../engine/play-log/play.testing';
import { isSolved, pressAll, RULE_NAMES } from '../rules';
import { shortestSolution } from '../solver/shortest';
import { bestsIn, idPrefixOf, LEVELS, nextToPlay, starsFor } from './levels';
import { imagesOf } from './symmetry.testing';

const images = LEVELS.map(({ position }) => imagesOf(position.size.rows, position.steps));

describe('the levels', () => {
  it('are 60 Classic, and 30 of each other rule set', () => {
    const sizes = RULE_NAMES.map((name) => LEVELS.filter(({ pack }) => pack === name).length);
    expect(sizes).toEqual([60, 30, 30, 30]);
  });

  it('each have the par that they state', () => {
    for (const { position, par, pack, number } of LEVELS) {
      const solution = shortestSolution(position) ?? [];
      expect([solution.length, isSolved(pressAll(position, solution))])
        .withContext(`${pack} ${number}`)
        .toEqual([par, true]);
    }
  });

  for (const name of RULE_NAMES) {
    it(`of ${name} start small and end hard, and neither size nor par within a size falls`, () => {
      const pack = LEVELS.filter((level) => level.pack === name);
      const ranks = pack.map(({ position, par }) => position.size.rows * 1000 + par);
      expect(ranks).toEqual([...ranks].sort((a, b) => a - b));
      expect([3001, 3002]).toContain(ranks[0]);
      expect(pack.at(-1)?.par).toBeGreaterThanOrEqual(20);
    });
  }

  it('all differ, however they are turned or mirrored', () => {
    expect(new Set(images.map((all) => [...all].sort()[0])).size).toBe(150);
  });

  it('are symmetric', () => {
    expect(images.filter((all) => new Set(all).size === 8)).toEqual([]);
  });

  // Players have stars for these boards.
  it('never change', () => {
    const text = LEVELS.map(({ position }) => position.steps.join('')).join();
    expect([...text].reduce((hash, digit) => (hash * 31 + digit.charCodeAt(0)) % 1e9, 0)).toBe(
      248035670,
    );
  });
});

describe('stars', () => {
  const [first, second, third] = LEVELS;
  const win = (level, result, helped = false) => aPlay(`${idPrefixOf(level)}x`, { result, helped });

  it('are three for par, two within four of it, and one for more or with help', () => {
    const { par } = first;
    expect([par, par + 1, par + 4, par + 5].map((moves) => starsFor(first, moves, false))).toEqual([
      3, 2, 2, 1,
    ]);
    expect(starsFor(first, par, true)).toBe(1);
  });

  it('are the best of all wins of that level alone', () => {
    const plays = [
      win(first, first.par),
      win(first, 99),
      win(LEVELS[9], null),
      win(second, 9, true),
    ];
    expect([...bestsIn(plays)].map(([level, { stars }]) => [level, stars])).toEqual([
      [first, 3],
      [second, 1],
    ]);
  });

  it('lead on from the latest win', () => {
    expect([nextToPlay([]), nextToPlay([win(second, 9)])]).toEqual([first, third]);
  });
});
