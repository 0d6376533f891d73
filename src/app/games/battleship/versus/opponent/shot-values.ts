/*
 * Only misses count, so a sure hit goes first. Ships that have been hit are finished next: that has
 * to be done anyway, and whatever it uncovers narrows the search for the others. A shot at them is
 * worth its chance of a hit plus a part of its value to that search. With no hit to follow up, the
 * search value decides alone.
 */
import { Size } from '../../../../board/geometry';
import { latticeShares } from '../../solver/lattices';
import { searchValues } from '../../solver/search-values';
import { Belief, chancesBySquare } from './beliefs';
import { zeroBySquare } from './squares';

const SEARCH_SHARE = 0.35;
/** Sums of chances fall short of 1 by rounding. */
const SURE = 1 - 1e-9;

export function searchFor(size: Size, hidden: readonly Belief[]): number[] {
  const chances = zeroBySquare(size);
  if (hidden.length === 0) return chances;

  const byShip = hidden.map((belief) => chancesBySquare(size, [belief]));
  hidden.forEach(({ claim: { length } }, ship) => {
    for (let at = 0; at < chances.length; at++) chances[at] += byShip[ship][at] / (length * length);
  });
  const shortest = hidden.reduce((a, b) => (b.claim.length < a.claim.length ? b : a));
  const { length, places } = shortest.claim;
  const likeliest = Math.max(...shortest.chances);
  return searchValues({
    chances,
    onLattice: latticeShares(size, length, byShip[hidden.indexOf(shortest)]),
    berths: places,
    weigh: (poorness, at) => (shortest.chances[at] / likeliest / length) * poorness,
    bonus: { lattice: 0.6, loneliness: 0.45 },
  });
}

/** For each covered square, the worth of a shot. It is 0 where a shot should not go. */
export function shotValues(size: Size, beliefs: readonly Belief[]): number[] {
  const hidden = beliefs.filter(({ claim }) => claim.hits === 0);
  const search = searchFor(size, hidden);
  const struck = beliefs.filter(({ claim }) => claim.hits !== 0);
  if (struck.length === 0) return search;

  return chancesBySquare(size, struck).map((chance, square) => {
    if (chance > SURE) return Infinity;
    return chance > 0 ? chance + SEARCH_SHARE * search[square] : 0;
  });
}
