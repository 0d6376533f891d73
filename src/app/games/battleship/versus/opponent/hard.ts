import { Square } from '../../../../board/geometry';
import { Random } from '../../../../core/random';
import { COVERED } from '../../chart';
import type { Layout } from '../../rules';
import { firstBest } from '../../solver/classic-choice';
import { HIT, Sightings } from '../sightings';
import { beliefsAbout } from './counted-beliefs';
import { stylesAfter } from './memory';
import { planSalvo } from './salvo';
import { shotValues } from './shot-values';
import { squaresShowing } from './squares';

/** How much chance may add to a square's value. Many ways to search are nearly as good as the best. */
const SEARCH_WHIM = 0.15;
/** Enough to break ties, so that no side of a hit is always tried first. */
const FOLLOW_UP_WHIM = 0.01;
const STEPS = 1024;

export function hardShot(seen: Sightings, random: Random, habits: readonly Layout[]): Square {
  const values = shotValues(seen.sea.size, beliefsAbout(seen, stylesAfter(seen.sea, habits)));
  const whim = seen.squares.includes(HIT) ? FOLLOW_UP_WHIM : SEARCH_WHIM;
  const scores = values.map((value) => value * (1 + (whim * random(STEPS)) / STEPS));
  return firstBest(squaresShowing(seen, COVERED), (square) => scores[square]);
}

export function hardSalvo(
  seen: Sightings,
  shots: number,
  random: Random,
  habits: readonly Layout[],
): Square[] {
  const beliefs = beliefsAbout(seen, stylesAfter(seen.sea, habits));
  const whim = seen.squares.includes(HIT) ? FOLLOW_UP_WHIM : SEARCH_WHIM;
  return planSalvo(seen, beliefs, shots, () => 1 + (whim * random(STEPS)) / STEPS);
}
