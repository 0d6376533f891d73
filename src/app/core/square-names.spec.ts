import fc from 'fast-check';
import { anySize, expectAlways } from './seeded.testing';
import { squareCount } from '../board/geometry';
import { columnName, parseSquare, squareName } from './square-names';

describe('square names', () => {
  const size = { rows: 10, columns: 10 };

  it('run from A to Z, then AA', () => {
    expect([0, 25, 26, 31].map((column) => columnName(column))).toEqual(['A', 'Z', 'AA', 'AF']);
  });

  it('can be spelled the NATO way', () => {
    expect(squareName(size, 11, 'nato')).toBe('Bravo 2');
    expect(columnName(27, 'nato')).toBe('Alfa Bravo');
  });

  it('are read as people type them', () => {
    expect(
      ['c7', 'C 7', '7c', ' 7, C ', 'charlie 7'].map((text) => parseSquare(size, text)),
    ).toEqual([62, 62, 62, 62, 62]);
  });

  it('are not found off the board, or in text that is no square', () => {
    for (const text of ['k1', 'a11', 'a0', '', 'c', '77'])
      expect(parseSquare(size, text)).withContext(text).toBeNull();
  });

  it('round-trip', () => {
    expectAlways(
      fc.tuple(anySize, fc.nat(), fc.constantFrom('plain', 'nato')),
      ([board, number, style]) => {
        const square = number % squareCount(board);
        return parseSquare(board, squareName(board, square, style)) === square;
      },
    );
  });
});
