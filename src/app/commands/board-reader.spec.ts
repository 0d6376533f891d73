import { ENGLISH } from '../core/language';
import { drawnBoard } from '../board/boards.testing';
import { GameBoard } from '../engine/game-board';
import { boardReader, nextToWorkOn } from './board-reader';

/** Blue squares need work, and a hint is urgent. */
function gameBoard(drawing: string): GameBoard {
  const { size, squares } = drawnBoard(drawing);
  return {
    size,
    squares: squares.map((view) => {
      const [needsWork, urgent] = [view.state === 'blue', view.pointed];
      return {
        ...view,
        sign: '-',
        needsWork,
        urgent,
        leads: urgent,
        matters: needsWork || !!urgent,
      };
    }),
    workState: 'blue',
    plainState: 'red',
  };
}

describe('asking the board', () => {
  const board = gameBoard('##.......# .......... ....#.....');

  it('reads a row in runs', () => {
    expect(boardReader(board, 'plain', ENGLISH).row(20)).toBe(
      'Row 3: A to D red, E blue, F to J red.',
    );
  });

  it('reads a column in runs', () => {
    expect(boardReader(board, 'nato', ENGLISH).column(11)).toBe(
      'Column Bravo: 1 blue, 2 to 3 red.',
    );
  });

  it('reads only the squares that matter on the whole board', () => {
    expect(boardReader(board, 'plain', ENGLISH).board()).toBe(
      'Blue squares. Row 1: A to B, J. Row 3: E.',
    );
    expect(boardReader(gameBoard('#! ..'), 'plain', ENGLISH).board()).toBe(
      'Red, hint: B1. Blue squares. Row 1: A.',
    );
    expect(boardReader(gameBoard('.. ..'), 'plain', ENGLISH).board()).toBe('Every square is red.');
  });

  it('reads the squares around one', () => {
    expect(boardReader(board, 'plain', ENGLISH).around(0)).toBe(
      'A1, blue. Above: edge. Below: red. Left: edge. Right: blue.',
    );
  });

  it('jumps only to urgent squares while there are any', () => {
    const marked = gameBoard('#!# #!#');
    expect([0, 1, 4].map((from) => nextToWorkOn(marked, from, 1))).toEqual([1, 4, 1]);
    expect(nextToWorkOn(marked, 0, -1)).toBe(4);
  });

  it('jumps to the next or previous square that needs work, around the ends', () => {
    expect([1, 9, 24].map((from) => nextToWorkOn(board, from, 1))).toEqual([9, 24, 0]);
    expect([9, 0].map((from) => nextToWorkOn(board, from, -1))).toEqual([1, 24]);
    expect(nextToWorkOn(gameBoard('.. ..'), 0, 1)).toBeNull();
  });
});
