/*
 * Bayes' rule over styles and explanations at once. Under one style the ships are independent, so
 * an explanation weighs the product of its claims' weights, and a place takes its share of its
 * claim. The styles are summed before anything is scaled. So a style that the sightings contradict
 * loses its say within the battle, however well it fitted the past.
 */
import { Size } from '../../../../board/geometry';
import { Claim, Explained } from './explanations';
import { zeroBySquare } from './squares';
import { Style } from './styles';

export interface Belief {
  readonly claim: Claim;
  /** The chance that the ship lies at each of the claim's places. */
  readonly chances: readonly number[];
}

/** It leaves out the claims that are part of no explanation, and keeps the others in order. */
export function beliefsOf({ claims, explanations }: Explained, styles: readonly Style[]): Belief[] {
  const beliefs = claims.map((claim) => ({ claim, chances: claim.places.map(() => 0) }));
  let total = 0;
  for (const { weight, chanceOf } of styles) {
    const likings = claims.map(({ places }) => places.map(chanceOf));
    const sums = likings.map((liking) => liking.reduce((sum, chance) => sum + chance));
    const shares = claims.map(() => 0);
    for (const explanation of explanations) {
      let product = weight;
      for (const { index } of explanation) product *= sums[index];
      for (const { index } of explanation) shares[index] += product;
      total += product;
    }
    beliefs.forEach(({ chances }, claim) => {
      const [scale, liking] = [shares[claim] / sums[claim], likings[claim]];
      for (let at = 0; at < chances.length; at++) chances[at] += scale * liking[at];
    });
  }
  for (const { chances } of beliefs)
    for (let at = 0; at < chances.length; at++) chances[at] /= total;
  return beliefs.filter(({ chances }) => chances[0] > 0);
}

/** For each square, the sum of the chances of the places on it. */
export function chancesBySquare(size: Size, beliefs: readonly Belief[]): number[] {
  const bySquare = zeroBySquare(size);
  for (const { claim, chances } of beliefs) {
    for (let at = 0; at < chances.length; at++) {
      for (const square of claim.places[at].squares) bySquare[square] += chances[at];
    }
  }
  return bySquare;
}
