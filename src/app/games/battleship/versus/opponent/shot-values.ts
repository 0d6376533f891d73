/*
 * Only misses count, so a sure hit goes first. Ships that have been hit are finished next: that has
 * to be done anyway, and whatever it uncovers narrows the search for the others. A shot at them is
 * worth its chance of a hit plus a part of its value to that search. With no hit to follow up, the
 * search value decides alone.
 */
import { Belief, chancesBySquare } from './beliefs';
import { searchValues } from './search-values';

const SEARCH_SHARE = 0.35;
/** Sums of chances fall short of 1 by rounding. */
const SURE = 1 - 1e-9;

/** For each covered square, the worth of a shot. It is 0 where a shot should not go. */
export function shotValues(beliefs: readonly Belief[]): number[] {
  const search = searchValues(beliefs.filter(({ claim }) => claim.hits === 0));
  const struck = beliefs.filter(({ claim }) => claim.hits !== 0);
  if (struck.length === 0) return search;

  return chancesBySquare(struck).map((chance, square) => {
    if (chance > SURE) return Infinity;
    return chance > 0 ? chance + SEARCH_SHARE * search[square] : 0;
  });
}
