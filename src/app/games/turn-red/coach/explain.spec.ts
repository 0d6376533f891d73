import fc from 'fast-check';
import { squareCount } from '../../../board/geometry';
import { expectAlways, same } from '../../../core/seeded.testing';
import { anyDealUnder, board, picture } from '../positions.testing';
import { isSolved, Position, press, pressAll } from '../rules';
import { explain, Step } from './explain';

/** Every step until Explain has no more, or until it has had more than enough. */
function follow(position: Position) {
  const steps: Step[] = [];
  const most = 4 * squareCount(position.size);
  for (let step = explain(position); step && steps.length < most; step = explain(position)) {
    steps.push(step);
    position = press(position, step.square);
  }
  return { steps, position };
}

describe('Explain', () => {
  it('clears the first unfinished square from below', () => {
    expect(explain(board('.#. ### .#.'))).toEqual({ kind: 'clear', square: 4, above: 1 });
  });

  it('names the top-row presses that the bottom row calls for, in any order', () => {
    const stuck = board('..... ..... ..... ..... #...#');
    expect(explain(stuck)).toEqual({ kind: 'top', square: 0, presses: [0, 1] });
    expect(explain(press(stuck, 1))).toEqual({ kind: 'top', square: 0, presses: [0] });
    expect(explain(pressAll(stuck, [1, 0]))?.kind).toBe('clear');
  });

  it('has no step for a solved board, or for rules without the method', () => {
    const boards = [
      board('... ... ...'),
      board('### #.. #..', 'wrap'),
      board('#.. .#. ...', 'diagonal'),
    ];
    expect(boards.map(explain)).toEqual([null, null, null]);
  });

  for (const [rules, maxSide] of [
    ['classic', 12],
    ['three', 8],
  ] as const) {
    it(`wins under ${rules}, whatever was pressed in between`, () => {
      // Null follows Explain, and a number strays.
      const moves = fc.array(fc.option(fc.nat(), { freq: 2 }), { maxLength: 60, size: 'max' });
      expectAlways(fc.tuple(anyDealUnder(rules, maxSide), moves), ([deal, strays]) => {
        const strayed = strays.reduce(
          (at, stray) => press(at, (stray ?? explain(at)?.square ?? 0) % squareCount(at.size)),
          deal,
        );
        return isSolved(follow(strayed).position);
      });
    });

    it(`goes to the top row once under ${rules}, and presses there just what it named`, () => {
      expectAlways(anyDealUnder(rules, maxSide), (deal) => {
        const { steps } = follow(deal);
        const tops = steps.filter((step) => step.kind === 'top');
        return (
          /^c*t*c*$/.test(steps.map(({ kind }) => kind[0]).join('')) &&
          same(
            tops.map(({ square }) => square),
            tops[0]?.presses ?? [],
          )
        );
      });
    });
  }

  it('wins on the largest boards', () => {
    for (const [rules, side] of [
      ['classic', 32],
      ['three', 12],
    ] as const) {
      const solved = board(Array(side).fill('.'.repeat(side)).join(' '), rules);
      expect(picture(follow(pressAll(solved, [3, side - 1, 70])).position)).toBe(picture(solved));
    }
  });
});
