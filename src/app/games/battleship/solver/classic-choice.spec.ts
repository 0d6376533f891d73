import fc from 'fast-check';
import { range } from '../../../board/geometry';
import { chartAfter, layoutOf } from '../rules';
import { drawnChart, gamesInProgress, playOut } from './charts.testing';
import { advise, hintFor } from './coach';

const EMPTY = chartAfter('classic', [], []);

/** `playOut` throws at a hint for an uncovered square, so a game that returns was finished. */
function expectHintsToFinish(game) {
  const clicks = playOut(game, hintFor);
  expect(game.layout.flat()).toContain(clicks[clicks.length - 1]);
}

describe('Classic hints', () => {
  it('finish a game from the start, in about 43 shots', () => {
    const games = range(200).map((seed) => layoutOf({ fleet: 'classic', seed }));
    const shots = games.flatMap((layout) => playOut({ layout, chart: EMPTY }, hintFor));
    // Three standard errors above the mean. The benchmark measures it closely.
    expect(shots.length / games.length).toBeLessThan(45.3);
  });

  it('finish from positions that aimless play reaches', () => {
    fc.assert(fc.property(gamesInProgress('classic'), expectHintsToFinish), { seed: 1 });
  });

  it('finish from nearly full boards', () => {
    fc.assert(fc.property(gamesInProgress('classic', 90), expectHintsToFinish), { seed: 2 });
  });

  it('finish with one hit on each of five touching ships', () => {
    const layout = [5, 4, 3, 3, 2].map((length, row) =>
      range(length).map((i) => 33 + 10 * row + i),
    );
    expectHintsToFinish({ layout, chart: chartAfter('classic', layout, [34, 44, 54, 64, 74]) });
  });

  it('name a square that can hold a ship, and the same one each time', () => {
    fc.assert(
      fc.property(gamesInProgress('classic'), ({ chart }) => {
        const advice = advise(chart);
        expect(advice.odds[advice.square]).toBeGreaterThan(0);
        expect(advise(structuredClone(chart))).toEqual(advice);
      }),
      { seed: 3, numRuns: 60 },
    );
  });

  it('take a sure hit first', () => {
    expect(hintFor(drawnChart('classic', '.'.repeat(90) + '.....0.0..'))).toBe(96);
  });

  it('finish a ship that has been hit before they search on', () => {
    const chart = chartAfter('classic', [[], [], [], [], [0, 1]], [0]);
    expect([1, 10]).toContain(hintFor(chart));
  });
});
