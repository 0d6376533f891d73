import { drawnBoard } from './boards.testing';
import { nextToWorkOn, readAround, readBoard, readColumn, readRow } from './queries';

describe('asking the board', () => {
  const board = drawnBoard('##.......# .......... ....#.....');

  it('reads a row in runs', () => {
    expect(readRow(board, 20, 'plain')).toBe('Row 3: A to D red, E blue, F to J red.');
  });

  it('reads a column in runs', () => {
    expect(readColumn(board, 11, 'nato')).toBe('Column Bravo: 1 blue, 2 to 3 red.');
  });

  it('reads only the squares that matter on the whole board', () => {
    expect(readBoard(board, 'plain')).toBe('Blue squares. Row 1: A to B, J. Row 3: E.');
    expect(readBoard(drawnBoard('#! ..'), 'plain')).toBe('Red, hint: B1. Blue squares. Row 1: A.');
    expect(readBoard(drawnBoard('.. ..'), 'plain')).toBe('Every square is red.');
  });

  it('reads the squares around one', () => {
    expect(readAround(board, 0, 'plain')).toBe(
      'A1, blue. Above: edge. Below: red. Left: edge. Right: blue.',
    );
  });

  it('jumps only to urgent squares while there are any', () => {
    const marked = drawnBoard('#!# #!#');
    expect([0, 1, 4].map((from) => nextToWorkOn(marked, from, 1))).toEqual([1, 4, 1]);
    expect(nextToWorkOn(marked, 0, -1)).toBe(4);
  });

  it('jumps to the next or previous square that needs work, around the ends', () => {
    expect([1, 9, 24].map((from) => nextToWorkOn(board, from, 1))).toEqual([9, 24, 0]);
    expect([9, 0].map((from) => nextToWorkOn(board, from, -1))).toEqual([1, 24]);
    expect(nextToWorkOn(drawnBoard('.. ..'), 0, 1)).toBeNull();
  });
});
