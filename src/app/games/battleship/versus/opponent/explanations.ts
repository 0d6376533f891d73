/*
 * A hit does not name its ship, so the ships cannot be placed one by one: together they must lie on
 * every hit. An explanation says which hits belong to which ship. Once it is chosen, each ship is
 * again on its own, and may take any place that holds exactly its hits. Every fleet that fits the
 * sightings belongs to one explanation, so sums over the explanations are sums over fleets. The
 * only rule left out is that two ships cannot clash on squares that are still covered.
 *
 * The search gives the first unexplained hit to each ship in turn, so it meets each explanation
 * once. The hits fit in one word: `isSea` allows at most 20 on ships that are afloat.
 */
import { COVERED } from '../../chart';
import { HIT, isSunk, Sightings } from '../sightings';
import { maskOf, meet, openTo, Place, placesByShip } from './places';
import { squaresShowing } from './squares';

/** The open places of one ship that hold the same hits. */
export interface Claim {
  /** Its position among all the claims. */
  readonly index: number;
  readonly ship: number;
  readonly length: number;
  /** One bit for each hit. With none, the ship is still hidden. */
  readonly hits: number;
  readonly places: Place[];
}

/** One claim for each ship afloat. They share the hits between them. */
export type Explanation = readonly Claim[];

export interface Explained {
  readonly claims: readonly Claim[];
  readonly explanations: readonly Explanation[];
}

function claimsOn(seen: Sightings, hits: readonly number[]): Claim[] {
  const { squares, sea } = seen;
  const isOpen = openTo(seen);
  const struck = maskOf(hits);
  const claims: Claim[] = [];
  const claimFor = (ship: number, held: number): Claim => {
    const known = claims.find((claim) => claim.ship === ship && claim.hits === held);
    const length = sea.ships[ship];
    if (!known) claims.push({ index: claims.length, ship, length, hits: held, places: [] });
    return known ?? claims[claims.length - 1];
  };
  placesByShip(sea).forEach((places, ship) => {
    if (isSunk(seen, ship)) return;
    let hidden: Claim | undefined;
    for (const place of places) {
      if (!isOpen(place)) continue;
      if (!meet(place.hull, struck)) (hidden ??= claimFor(ship, 0)).places.push(place);
      // A ship with no covered square would have sunk.
      else if (place.squares.some((at) => squares[at] === COVERED)) {
        const held = place.squares.reduce(
          (bits, at) => (squares[at] === HIT ? bits | (1 << hits.indexOf(at)) : bits),
          0,
        );
        claimFor(ship, held).places.push(place);
      }
    }
  });
  return claims;
}

export function explain(seen: Sightings): Explained {
  const hits = squaresShowing(seen, HIT);
  const claims = claimsOn(seen, hits);
  const afloat = new Set(claims.map(({ ship }) => ship)).size;
  const explanations: Explanation[] = [];
  const extend = (chosen: readonly Claim[], usedShips: number, unexplained: number) => {
    const isFree = ({ ship }: Claim) => (usedShips & (1 << ship)) === 0;
    if (unexplained === 0) {
      const all = chosen.concat(claims.filter((claim) => claim.hits === 0 && isFree(claim)));
      if (all.length === afloat) explanations.push(all);
      return;
    }
    const first = unexplained & -unexplained;
    for (const claim of claims) {
      if ((claim.hits & first) === 0 || (claim.hits & ~unexplained) !== 0 || !isFree(claim))
        continue;
      extend([...chosen, claim], usedShips | (1 << claim.ship), unexplained ^ claim.hits);
    }
  };
  extend([], 0, (1 << hits.length) - 1);
  return { claims, explanations };
}
