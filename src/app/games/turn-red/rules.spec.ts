import fc from 'fast-check';
import { range, squareCount } from '../../board/geometry';
import { seededRandom } from '../../core/random';
import { expectAlways, same } from '../../core/seeded.testing';
import { anyDeal, anyRulesDeal, board, picture, square } from './positions.testing';
import { deal, isSolved, press, RULE_NAMES } from './rules';
import { isSolvable } from './solver/solvable';

describe('a TurnRed press', () => {
  it('flips a corner and its two neighbors', () => {
    expect(picture(press(board('... ... ...'), square('A1')))).toBe('##. #.. ...');
  });

  it('flips the middle and its four neighbors, either way', () => {
    expect(picture(press(board('### ... ...'), square('B2')))).toBe('#.# ### .#.');
  });

  it('does not wrap around an edge', () => {
    expect(picture(press(board('... ... ...'), square('C2')))).toBe('..# .## ..#');
    expect(picture(press(board('.... ....'), 4))).toBe('#... ##..');
  });

  it('reaches the opposite edges under wrap-around', () => {
    expect(picture(press(board('.... .... ....', 'wrap'), 0))).toBe('##.# #... #...');
  });

  it('flips the diagonal neighbors under diagonal', () => {
    expect(picture(press(board('... ... ...', 'diagonal'), square('B2')))).toBe('#.# .#. #.#');
    expect(picture(press(board('... ... ...', 'diagonal'), square('B1')))).toBe('.#. #.# ...');
  });

  it('steps from third to other to goal to third with three colors', () => {
    expect(picture(press(board('2#. ... ...', 'three'), square('B1')))).toBe('#.2 .2. ...');
  });

  it('is no change when made twice', () => {
    expectAlways(fc.tuple(anyDeal, fc.nat()), ([position, number]) => {
      const at = number % squareCount(position.size);
      return same(press(press(position, at), at), position);
    });
  });
});

describe('a TurnRed deal', () => {
  it('is solvable and unsolved', () => {
    for (const deals of [anyDeal, anyRulesDeal])
      expectAlways(deals, (position) => isSolvable(position) && !isSolved(position));
  });

  it('is unsolved on the small sizes where presses can cancel out', () => {
    const solved = [2, 3, 4, 5].flatMap((rows) =>
      [2, 3, 4, 5].flatMap((columns) =>
        range(rows * columns).flatMap((moves) =>
          range(30)
            .map((seed) => deal({ rows, columns }, moves + 1, seededRandom(seed)))
            .filter(isSolved),
        ),
      ),
    );
    expect(solved).toEqual([]);
  });

  it('ends even if it must press every square', () => {
    const size = { rows: 3, columns: 3 };
    const deals = RULE_NAMES.map((rules) => picture(deal(size, 9, seededRandom(1), rules)));
    expect(deals).toEqual(['#.# .#. #.#', '### ### ###', '.#. ### .#.', '.#. #2# .#.']);
  });

  it('presses distinct squares', () => {
    expect(picture(deal({ rows: 3, columns: 3 }, 9, seededRandom(7)))).toBe('#.# .#. #.#');
  });
});
