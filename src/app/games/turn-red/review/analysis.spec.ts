import fc from 'fast-check';
import { range } from '../../../board/geometry';
import { seededRandom } from '../../../core/random';
import { anySeed, expectAlways } from '../../../core/seeded.testing';
import { mixesOf, quietPatternsOf } from '../method/methods';
import { anyDealUnder } from '../positions.testing';
import { deal, isSolved, listed, Position, pressAll, RULE_NAMES, tally } from '../rules';
import { shortestSolution } from '../solver/shortest';
import { analyze, movesLeft, Win } from './analysis';
import { Counts, total } from './nearest';

/** Some good presses, some at random, and then the rest of some solution, not always a short one. */
function wandering(start: Position, seed: number): Win {
  const random = seededRandom(seed);
  const good = (shortestSolution(start) ?? []).slice(0, random(4));
  const begun = [...good, ...range(random(4)).map(() => random(start.steps.length))];
  const quiet = quietPatternsOf(start).filter(() => random(2));
  const rest = [...(shortestSolution(pressAll(start, begun)) ?? []), ...quiet.flat()];
  const presses = [...begun, ...listed(tally(start, rest))];
  const last = presses.findIndex((_, at) => isSolved(pressAll(start, presses.slice(0, at + 1))));
  return { start, presses: presses.slice(0, last + 1) };
}

const anyWin = (rules: Position['rules'], maxSide?: number) =>
  fc.tuple(anyDealUnder(rules, maxSide), anySeed).map(([start, seed]) => wandering(start, seed));

const distance = (a: Counts, b: Counts) => total(a.map((count, at) => Math.abs(count - b[at])));

describe('the analysis of a won TurnRed game', () => {
  for (const rules of RULE_NAMES) {
    it(`finds a shortest solution under ${rules} rules`, () => {
      const holds = (win: Win) => {
        const { nearest } = analyze(win);
        return (
          isSolved(pressAll(win.start, listed(nearest))) && total(nearest) === movesLeft(win.start)
        );
      };
      expectAlways(anyWin(rules, 12), holds, 25);
    });

    it(`finds none nearer among all the solutions, under ${rules} rules`, () => {
      const holds = (win: Win) => {
        const { start, presses } = win;
        const [pressed, { nearest }] = [tally(start, presses), analyze(win)];
        return [[], ...mixesOf(start, quietPatternsOf(start))]
          .map((pattern) => tally(start, [...presses, ...pattern]))
          .filter((solution) => total(solution) === total(nearest))
          .every((solution) => distance(solution, pressed) >= distance(nearest, pressed));
      };
      expectAlways(anyWin(rules, 5), holds, 60);
    });

    it(`finds the first move that gained nothing, under ${rules} rules`, () => {
      const holds = (win: Win) => {
        const left = range(win.presses.length + 1).map((step) =>
          movesLeft(pressAll(win.start, win.presses.slice(0, step))),
        );
        const first = left.findIndex((moves, step) => step > 0 && moves >= left[step - 1]);
        return analyze(win).slip === (first < 0 ? null : first);
      };
      expectAlways(anyWin(rules, 5), holds, 40);
    });
  }

  it('weighs the million solutions of 32x32', () => {
    const start = deal({ rows: 32, columns: 32 }, 40, seededRandom(1));
    const solution = shortestSolution(start) ?? [];
    const presses = listed(tally(start, [...solution, ...quietPatternsOf(start)[0]]));
    expect(listed(analyze({ start, presses }).nearest)).toEqual(solution);
  });
});
