import fc from 'fast-check';
import { Square, squareCount } from '../../../board/geometry';
import { expectAlways, same } from '../../../core/seeded.testing';
import { partsOf } from '../method/clearing';
import { anyDealUnder, board, picture } from '../positions.testing';
import { isSolved, Position, press, pressAll, RULE_NAMES } from '../rules';
import { explain, Step } from './explain';

/** Every step until Explain has no more, or until it has had more than enough. */
function follow(position: Position, earlier: readonly Square[] = []) {
  const [steps, moves]: [Step[], Square[]] = [[], [...earlier]];
  while (steps.length < 4 * squareCount(position.size)) {
    const step = explain(position, moves);
    if (!step) break;
    steps.push(step);
    moves.push(step.square);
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
    const after = (...moves: Square[]) => explain(pressAll(stuck, moves), moves);
    expect(after()).toEqual({ kind: 'cure', square: 0, presses: [0, 1] });
    expect(after(1)).toEqual({ kind: 'cure', square: 0, presses: [0] });
    expect(after(1, 12, 12)).toEqual(after(1));
    expect(after(1, 0)?.kind).toBe('clear');
  });

  it('has no step for a solved board', () => {
    expect(explain(board('... ... ...'))).toBeNull();
  });

  for (const rules of RULE_NAMES) {
    const anyDeal = anyDealUnder(rules, rules === 'classic' ? 12 : 8);

    it(`wins under ${rules}, whatever was pressed in between`, () => {
      // Null follows Explain, and a number strays.
      const anyStrays = fc.array(fc.option(fc.nat(), { freq: 2 }), { maxLength: 60, size: 'max' });
      expectAlways(fc.tuple(anyDeal, anyStrays), ([deal, strays]) => {
        const moves: Square[] = [];
        const strayed = strays.reduce((at, stray) => {
          const square = (stray ?? explain(at, moves)?.square ?? 0) % squareCount(at.size);
          moves.push(square);
          return press(at, square);
        }, deal);
        return isSolved(follow(strayed, moves).position);
      });
    });

    it(`cures each part once under ${rules}, and presses just what it named`, () => {
      expectAlways(anyDeal, (deal) =>
        partsOf(deal).every(({ squares }) => {
          const steps = follow(deal).steps.filter(({ square }) => squares.includes(square));
          const cure = steps.filter((step) => step.kind === 'cure');
          return (
            /^(clear)*(cure)*(clear)*$/.test(steps.map(({ kind }) => kind).join('')) &&
            same(
              cure.map(({ square }) => square),
              cure[0]?.presses ?? [],
            )
          );
        }),
      );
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
