/*
 * Only misses count, so a sure hit goes first. A ship that has been hit is finished next: that has
 * to be done anyway, and whatever it uncovers narrows the search for the others. For the same
 * reason a shot at it is worth its chance of a hit plus its value to that search, since a miss on a
 * square that the search needed is no loss. With no such ship, the search value decides alone.
 */
import { range, Square } from '../../../board/geometry';
import { Chart, COVERED } from '../chart';
import { chancesOf, shipsAfloat } from './berths';
import { withoutDeadBerths } from './layouts';
import { searchValues } from './search-values';

/** The first square with the highest score. */
export const firstBest = (squares: readonly Square[], score: (square: Square) => number): Square =>
  squares.reduce((best, square) => (score(square) > score(best) ? square : best));

/** A good covered square on an unfinished Classic chart. Some layout always has a ship on it. */
export function bestClassicSquare(chart: Chart): Square {
  const squareCount = chart.squares.length;
  const covered = range(squareCount).filter((square) => chart.squares[square] === COVERED);
  const afloat = withoutDeadBerths(shipsAfloat(chart));
  const chances = afloat.map((ship) => chancesOf(ship, squareCount));

  const sureHit = covered.find((square) => chances.some((chance) => chance[square] === 1));
  if (sureHit !== undefined) return sureHit;

  const hidden = afloat.filter(({ isHit }) => !isHit);
  const values = searchValues(hidden, squareCount);
  if (hidden.length === afloat.length) return firstBest(covered, (square) => values[square]);

  const chancesOfHitShips = chances.filter((_, ship) => afloat[ship].isHit);
  const chanceAt = (square: Square) =>
    chancesOfHitShips.reduce((sum, chance) => sum + chance[square], 0);
  const targets = covered.filter((square) => chanceAt(square) > 0);
  return firstBest(targets, (square) => chanceAt(square) + values[square]);
}
