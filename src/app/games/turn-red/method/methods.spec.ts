import { plainName, range } from '../../../board/geometry';
import { expectAlways } from '../../../core/seeded.testing';
import { anyRulesDeal } from '../positions.testing';
import { isSolved, listed, pressAll, RULE_NAMES, solvedPosition } from '../rules';
import { reducedEquations } from '../solver/equations';
import { clear } from './clearing';
import { cureOf } from './cures';
import { methodsOf, mixesOf, quietPatternsOf } from './methods';

const classic = (side: number) => solvedPosition({ rows: side, columns: side });

describe('the method', () => {
  it('knows what the top row does to the bottom row of 5x5, and its seven cures', () => {
    const [{ effects, table }] = methodsOf(classic(5));
    const names = [...effects.values()].map((steps) =>
      listed(steps)
        .map((square) => plainName(classic(5).size, square))
        .join(' '),
    );
    expect(names.slice(0, 3)).toEqual(['B5 C5 E5', 'A5 B5 C5', 'A5 B5 D5 E5']);
    expect(table?.map(({ presses }) => presses.length)).toEqual([1, 1, 1, 1, 1, 2, 2]);
  });

  it('finds three quiet patterns on 5x5, and none on 10x10', () => {
    const lengths = (side: number) =>
      mixesOf(classic(side), quietPatternsOf(classic(side))).map(({ length }) => length);
    expect([lengths(5), lengths(10)]).toEqual([[12, 12, 16], []]);
  });

  for (const rules of RULE_NAMES) {
    it(`finds every quiet pattern under ${rules}`, () => {
      for (const side of range(10).map((index) => index + 3)) {
        const solved = solvedPosition({ rows: side, columns: 3 + ((side * side) % 10) }, rules);
        const patterns = quietPatternsOf(solved);
        expect(patterns).toHaveSize(solved.steps.length - (reducedEquations(solved)?.size ?? 0));
        expect(patterns.filter((pattern) => !isSolved(pressAll(solved, pattern)))).toEqual([]);
      }
    });
  }

  it('wins any board in one pass, with the cure first', () => {
    expectAlways(anyRulesDeal, (deal) =>
      isSolved(
        methodsOf(deal).reduce(
          (at, method) => clear(pressAll(at, cureOf(at, method)), method).position,
          deal,
        ),
      ),
    );
  });
});
