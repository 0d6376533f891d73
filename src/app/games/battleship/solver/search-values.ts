/*
 * The search lasts until the last ship is found, and that is most often the shortest. So a square's
 * value starts from each ship's chance of being there, with short ships counting for more. It rises
 * if the square is on a good lattice, and if it rules out berths that no other good shot would,
 * since each of those could cost a shot of its own at the end.
 *
 * This is a heuristic. Its weights were tuned on fleets that the benchmark does not play.
 */
import { Afloat, chancesOf } from './berths';
import { latticeShares } from './lattices';

const LATTICE_BONUS = 0.8;
const LONELINESS_BONUS = 0.35;
const chanceWeight = ({ length }: Afloat) => 1 / (length * length);
const latticeWeight = ({ length }: Afloat) => 1 / (length * length * length);

export function scaledToOne(values: readonly number[]): number[] {
  const largest = Math.max(...values);
  return values.map((value) => value / largest);
}

function weightedMean(lists: readonly number[][], weights: readonly number[]): number[] {
  const total = weights.reduce((sum, weight) => sum + weight);
  return lists[0].map(
    (_, square) =>
      lists.reduce((sum, list, index) => sum + weights[index] * list[square], 0) / total,
  );
}

/** For each square, how poor the best other shot is at each of the ship's berths on it. */
function loneliness({ length, berths }: Afloat, appeal: readonly number[]): number[] {
  const totals = appeal.map(() => 0);
  for (const { squares } of berths) {
    for (const square of squares) {
      let bestOther = 0;
      for (const other of squares) {
        if (other !== square) bestOther = Math.max(bestOther, appeal[other]);
      }
      totals[square] += (1 - bestOther) / length;
    }
  }
  return totals;
}

/** For each square, how much a shot there helps to find the hidden ships. The best scores 1. */
export function searchValues(hidden: readonly Afloat[], squareCount: number): number[] {
  if (hidden.length === 0) return new Array<number>(squareCount).fill(0);

  const chances = hidden.map((ship) => chancesOf(ship, squareCount));
  const appeal = scaledToOne(weightedMean(chances, hidden.map(chanceWeight)));
  const shares = hidden.map(({ length }, ship) => latticeShares(length, chances[ship]));
  const onLattice = weightedMean(shares, hidden.map(latticeWeight));
  const shortest = hidden.reduce((a, b) => (b.length < a.length ? b : a));
  const lonely = loneliness(shortest, appeal);
  return scaledToOne(
    appeal.map(
      (value, square) =>
        value * (1 + LATTICE_BONUS * onLattice[square]) * (1 + LONELINESS_BONUS * lonely[square]),
    ),
  );
}
