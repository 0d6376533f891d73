import fc from 'fast-check';
import { range } from '../../board/geometry';
import { expectAlways } from '../../core/seeded.testing';
import { Given, Mark } from './puzzle';
import { known } from './rules';
import { isSolved, shipsLeft } from './survey';

const GIVENS: Record<string, Given> = {
  o: 'single',
  m: 'middle',
  '^': 'top',
  v: 'bottom',
  '<': 'left',
  '>': 'right',
};

/** `#` is marked as a ship, `~` as water, and `.` is unknown. By default no clue is ever met. */
function surveyOf(drawing: string, ships = [3, 2, 1], rows = [9, 9, 9, 9], columns = rows) {
  const signs = [...drawing.replaceAll(' ', '')];
  const marks = signs.map((sign): Mark =>
    sign === '.' ? 'unknown' : sign === '~' ? 'water' : 'ship',
  );
  const givens = signs.map((sign) => GIVENS[sign] ?? null);
  return known({ puzzle: { size: { rows: 4, columns: 4 }, ships, rows, columns, givens }, marks });
}

const listed = (all: readonly (string | null)[]) => all.filter(Boolean).join(' ');

describe('what Sonar’s marks come to', () => {
  for (const [drawing, shapes, left] of [
    ['.... .#.. .... ....', 'unknown', '321'],
    ['#~.. ~... .... ....', 'single', '32'],
    ['##.. .... .... ....', 'left unknown', '321'],
    ['##~. .... .... ....', 'left right', '31'],
    ['.#.. .#.. .#.. ....', 'top down bottom', '21'],
    ['.... .m.. .... ....', 'middle', '321'],
    ['.... ~m.. .... ....', 'down', '321'],
    ['.... .<.. .... ....', 'left', '321'],
    ['.... .<#~ .... ....', 'left right', '31'],
    ['.... .o.. .... ....', 'single', '32'],
  ]) {
    it(`draws ${drawing} as ${shapes}`, () => {
      const found = surveyOf(drawing);
      expect([listed(found.shapes), shipsLeft(found).join('')]).toEqual([shapes, left]);
      expect(listed(found.breaches)).toBe('');
    });
  }

  for (const [drawing, breaches] of [
    ['#... .#.. .... ....', 'touching touching'],
    ['##.. #... .... ....', 'touching touching touching'],
    ['#### .... .... ....', 'tooLong tooLong tooLong tooLong'],
    ['<~.. .... .... ....', 'misfit'],
    ['o#.. .... .... ....', 'misfit'],
    ['.~.. ~m.. .... ....', 'misfit'],
    ['#~.. ~... .... ...o', 'extra extra'],
  ]) {
    it(`finds ${drawing} to be ${breaches}`, () =>
      expect(listed(surveyOf(drawing).breaches)).toBe(breaches));
  }

  it('is no win where the clues are met by other ships, or against a given’s shape', () => {
    const isWon = (drawing: string, ships: number[]) =>
      isSolved(surveyOf(drawing, ships, [2, 0, 0, 1], [1, 1, 0, 1]));
    expect(isWon('##.. .... .... ...#', [2, 1])).toBe(true);
    expect(isWon('#..# .... .... .#..', [2, 1])).toBe(false);
    expect(isWon('^#.. .... .... ...#', [2, 1])).toBe(false);
    expect(isWon('##.. .... .... ...#', [1, 1, 1])).toBe(false);
  });

  it('wins with any ships that lie apart, given their own clues and fleet', () => {
    const anySquares = fc.uniqueArray(fc.nat(15), { minLength: 1, maxLength: 6 });
    expectAlways(anySquares, (squares) => {
      const isShip = (row: number, column: number) =>
        column >= 0 && column < 4 && squares.includes(row * 4 + column);
      const places = squares.map((square) => [square >> 2, square % 4]);
      const areApart = !places.some(([y, x]) => isShip(y + 1, x + 1) || isShip(y + 1, x - 1));
      const ships = places
        .filter(([y, x]) => !isShip(y - 1, x) && !isShip(y, x - 1))
        .map(([y, x]) =>
          Math.max(
            range(5).findIndex((step) => !isShip(y + step, x)),
            range(5).findIndex((step) => !isShip(y, x + step)),
          ),
        )
        .sort((a, b) => b - a);
      const [rows, columns] = [0, 1].map((axis) =>
        range(4).map((line) => places.filter((place) => place[axis] === line).length),
      );
      const drawing = range(16).map((square) => (squares.includes(square) ? '#' : '.'));
      return isSolved(surveyOf(drawing.join(''), ships, rows, columns)) === areApart;
    });
  });
});
