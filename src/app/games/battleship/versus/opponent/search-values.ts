/*
 * The three factors of the solo hint (solver/search-values.ts), for places that are not equally
 * likely: the chance of a hidden ship, short ships most, then the lattice and the loneliness of the
 * shortest. This is a heuristic. Its weights were tuned on fleets that the benchmark does not play.
 */
import { latticeShares } from '../../solver/lattices';
import { scaledToOne } from '../../solver/search-values';
import { SHIPS } from '../sightings';
import { Belief, chancesBySquare } from './beliefs';
import { zeroBySquare } from './squares';

const LATTICE_BONUS = 0.6;
const LONELINESS_BONUS = 0.45;

/** For each square, how poor the best other shot is at each of the ship's places on it. */
function loneliness({ claim, chances }: Belief, appeal: readonly number[]): number[] {
  const totals = zeroBySquare();
  const likeliest = Math.max(...chances);
  claim.places.forEach(({ squares }, at) => {
    const weight = chances[at] / likeliest / squares.length;
    for (const square of squares) {
      let bestOther = 0;
      for (const other of squares)
        if (other !== square && appeal[other] > bestOther) bestOther = appeal[other];
      totals[square] += weight * (1 - bestOther);
    }
  });
  return totals;
}

/** For each square, how much a shot there helps to find the hidden ships. The best scores 1. */
export function searchValues(hidden: readonly Belief[]): number[] {
  if (hidden.length === 0) return zeroBySquare();

  const lengths = hidden.map(({ claim }) => SHIPS[claim.ship].length);
  const chances = hidden.map((belief) => chancesBySquare([belief]));
  const weighted = zeroBySquare();
  lengths.forEach((length, ship) => {
    for (let at = 0; at < weighted.length; at++)
      weighted[at] += chances[ship][at] / (length * length);
  });
  const appeal = scaledToOne(weighted);
  const shortest = lengths.indexOf(Math.min(...lengths));
  const onLattice = latticeShares(lengths[shortest], chances[shortest]);
  const lonely = loneliness(hidden[shortest], appeal);
  return scaledToOne(
    appeal.map(
      (value, square) =>
        value * (1 + LATTICE_BONUS * onLattice[square]) * (1 + LONELINESS_BONUS * lonely[square]),
    ),
  );
}
