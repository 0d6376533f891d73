// A plain solver to hold the others against. It shares no code with them.
import type { Puzzle } from '../puzzle';

/** Every solution, up to `most`, as rows of "#" and "." run together. */
export function backtrack({ size, ships, rows, columns, givens }: Puzzle, most = 2): string[] {
  const sea = rows.map(() => columns.map(() => false));
  const [rowsLeft, columnsLeft] = [[...rows], [...columns]];
  const solutions: string[] = [];
  const at = (row: number, column: number) => sea[row]?.[column] ?? false;

  function shapeAt(row: number, column: number) {
    if (!at(row, column)) return 'water';
    if (at(row - 1, column)) return at(row + 1, column) ? 'middle' : 'bottom';
    if (at(row, column - 1)) return at(row, column + 1) ? 'middle' : 'right';
    if (at(row + 1, column)) return 'top';
    return at(row, column + 1) ? 'left' : 'single';
  }

  const given = givens.flatMap((shape, square) =>
    shape ? { shape, row: Math.floor(square / size.columns), column: square % size.columns } : [],
  );

  function lay(top: number, left: number, height: number, width: number, step: 1 | -1) {
    for (let row = top; row < top + height; row++)
      for (let column = left; column < left + width; column++) {
        sea[row][column] = step > 0;
        rowsLeft[row] -= step;
        columnsLeft[column] -= step;
      }
  }

  function fits(top: number, left: number, height: number, width: number) {
    for (let row = top; row < top + height; row++) if (!(rowsLeft[row] >= width)) return false;
    for (let column = left; column < left + width; column++)
      if (!(columnsLeft[column] >= height)) return false;
    for (let row = top - 1; row <= top + height; row++)
      for (let column = left - 1; column <= left + width; column++)
        if (at(row, column)) return false;
    return true;
  }

  /** Ships of one length are laid in order, so that no fleet is counted twice. */
  function place(ship: number, from: number) {
    const isDone = ship === ships.length;
    for (const { shape, row, column } of given)
      if ((isDone || at(row, column)) && shapeAt(row, column) !== shape) return;
    if (isDone) {
      if ([...rowsLeft, ...columnsLeft].every((left) => left === 0))
        solutions.push(sea.flatMap((row) => row.map((isShip) => (isShip ? '#' : '.'))).join(''));
      return;
    }
    const length = ships[ship];
    for (let spot = from; spot < 2 * givens.length && solutions.length < most; spot++) {
      const [top, left] = [Math.floor(spot / 2 / size.columns), (spot >> 1) % size.columns];
      const [height, width] = spot % 2 ? [length, 1] : [1, length];
      if ((spot % 2 && length === 1) || !fits(top, left, height, width)) continue;
      lay(top, left, height, width, 1);
      place(ship + 1, ships[ship + 1] === length ? spot + 1 : 0);
      lay(top, left, height, width, -1);
    }
  }

  place(0, 0);
  return solutions;
}
