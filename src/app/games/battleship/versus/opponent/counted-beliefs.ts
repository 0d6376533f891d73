/*
 * `beliefsOf` lets hidden ships clash. On a small sea where ships may not touch, nine in ten of
 * the fleets that it weighs are therefore not legal, and Hard would shoot no better than placement
 * density. Such a sea has few fleets, so there they are gone through one by one.
 */
import { Sea } from '../sea';
import { Sightings } from '../sightings';
import { Belief, beliefsOf } from './beliefs';
import { explain, Explained, Explanation } from './explanations';
import { meet, Place, placesByShip } from './places';
import { Style } from './styles';

/** The Small sea has 103,680 ways to give each ship a place. */
const MOST_COMBINATIONS = 110_000;

const isWorthCounting = (sea: Sea): boolean =>
  sea.apart &&
  placesByShip(sea).reduce((product, { length }) => product * length, 1) <= MOST_COMBINATIONS;

const touch = (a: Place, b: Place) => meet(a.hull, b.hull) || meet(a.hull, b.rim);

function counted({ claims, explanations }: Explained, styles: readonly Style[]): Belief[] {
  const shares = claims.map(({ places }) => places.map(() => 0));

  /** The weight of all the ways to finish a fleet, given its weight so far under each style. */
  function weigh(rest: Explanation, fleet: readonly Place[], weights: readonly number[]): number {
    if (rest.length === 0) return weights.reduce((sum, weight) => sum + weight);
    const [{ index, places }, ...later] = rest;
    return places.reduce((sum, place, at) => {
      if (fleet.some((placed) => touch(placed, place))) return sum;
      const further = styles.map(({ chanceOf }, style) => weights[style] * chanceOf(place));
      const share = weigh(later, [...fleet, place], further);
      shares[index][at] += share;
      return sum + share;
    }, 0);
  }

  const trusts = styles.map(({ weight }) => weight);
  const total = explanations.reduce((sum, each) => sum + weigh(each, [], trusts), 0);
  return claims
    .map((claim) => ({
      claim: { ...claim, places: claim.places.filter((_, at) => shares[claim.index][at] > 0) },
      chances: shares[claim.index].filter((share) => share > 0).map((share) => share / total),
    }))
    .filter(({ chances }) => chances.length > 0);
}

/** What Hard and the hint believe. */
export const beliefsAbout = (seen: Sightings, styles: readonly Style[]): Belief[] =>
  (isWorthCounting(seen.sea) ? counted : beliefsOf)(explain(seen), styles);
