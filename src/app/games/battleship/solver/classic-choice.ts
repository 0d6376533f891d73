/*
 * Only misses count, so a sure hit goes first. A ship that has been hit is finished next: that has
 * to be done anyway, and whatever it uncovers narrows the search for the others. For the same
 * reason a shot at it is worth its chance of a hit plus its value to that search, since a miss on a
 * square that the search needed is no loss. With no such ship, the search value decides alone.
 */
import { range, Size, Square, squareCount } from '../../../board/geometry';
import { Chart, COVERED } from '../chart';
import { FLEETS } from '../fleets';
import { Afloat, chancesOf, shipsAfloat } from './berths';
import { latticeShares } from './lattices';
import { withoutDeadBerths } from './layouts';
import { searchValues } from './search-values';

/** The first square with the highest score. */
export const firstBest = (squares: readonly Square[], score: (square: Square) => number): Square =>
  squares.reduce((best, square) => (score(square) > score(best) ? square : best));

function weightedMean(lists: readonly number[][], weights: readonly number[]): number[] {
  const total = weights.reduce((sum, weight) => sum + weight);
  return lists[0].map(
    (_, square) =>
      lists.reduce((sum, list, index) => sum + weights[index] * list[square], 0) / total,
  );
}

function searchFor(size: Size, hidden: readonly Afloat[]): number[] {
  if (hidden.length === 0) return new Array<number>(squareCount(size)).fill(0);

  const chances = hidden.map((ship) => chancesOf(ship, squareCount(size)));
  const shares = hidden.map(({ length }, ship) => latticeShares(size, length, chances[ship]));
  const bySquared = hidden.map(({ length }) => 1 / (length * length));
  const byCubed = hidden.map(({ length }) => 1 / (length * length * length));
  const { length, berths } = hidden.reduce((a, b) => (b.length < a.length ? b : a));
  return searchValues({
    chances: weightedMean(chances, bySquared),
    onLattice: weightedMean(shares, byCubed),
    berths,
    weigh: (poorness) => poorness / length,
    bonus: { lattice: 0.8, loneliness: 0.35 },
  });
}

/** A good covered square on an unfinished Classic chart. Some layout always has a ship on it. */
export function bestClassicSquare(chart: Chart): Square {
  const { size } = FLEETS[chart.fleet];
  const covered = range(squareCount(size)).filter((square) => chart.squares[square] === COVERED);
  const afloat = withoutDeadBerths(shipsAfloat(chart));
  const chances = afloat.map((ship) => chancesOf(ship, squareCount(size)));

  const sureHit = covered.find((square) => chances.some((chance) => chance[square] === 1));
  if (sureHit !== undefined) return sureHit;

  const hidden = afloat.filter(({ isHit }) => !isHit);
  const values = searchFor(size, hidden);
  if (hidden.length === afloat.length) return firstBest(covered, (square) => values[square]);

  const chancesOfHitShips = chances.filter((_, ship) => afloat[ship].isHit);
  const chanceAt = (square: Square) =>
    chancesOfHitShips.reduce((sum, chance) => sum + chance[square], 0);
  const targets = covered.filter((square) => chanceAt(square) > 0);
  return firstBest(targets, (square) => chanceAt(square) + values[square]);
}
