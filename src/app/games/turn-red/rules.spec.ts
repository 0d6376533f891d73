import fc from 'fast-check';
import { range, squareCount } from '../../core/grid';
import { seededRandom } from '../../core/random';
import { expectAlways, same } from '../../core/seeded.testing';
import { anyDeal, board, picture, square } from './positions.testing';
import { deal, isSolved, press } from './rules';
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

  it('is no change when made twice', () => {
    expectAlways(fc.tuple(anyDeal, fc.nat()), ([position, number]) => {
      const at = number % squareCount(position.size);
      return same(press(press(position, at), at), position);
    });
  });
});

describe('a TurnRed deal', () => {
  it('is solvable and unsolved', () => {
    expectAlways(anyDeal, (position) => isSolvable(position) && !isSolved(position));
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

  it('presses distinct squares', () => {
    expect(picture(deal({ rows: 3, columns: 3 }, 9, seededRandom(7)))).toBe('#.# .#. #.#');
  });
});
