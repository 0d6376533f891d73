import { Square } from '../../../../board/geometry';
import { MAX_SEED, seededRandom } from '../../../../core/random';
import type { Layout } from '../../rules';
import { Sightings } from '../sightings';
import { easyShot } from './easy';
import { hardShot } from './hard';
import { mediumShot } from './medium';

export type Level = 'easy' | 'medium' | 'hard';

const SHOOTERS = { easy: easyShot, medium: mediumShot, hard: hardShot };

/** Each turn has numbers of its own, so that no state is kept between turns. */
function randomFor(seed: number, turn: number) {
  return seededRandom(seededRandom(seed)(MAX_SEED) + turn);
}

/**
 * A covered square, in a battle that is not over. `habits` are this player's fleets in past battles,
 * oldest first, and never the present one. Only Hard uses them.
 */
export function nextShot(
  level: Level,
  seed: number,
  seen: Sightings,
  habits: readonly Layout[],
): Square {
  return SHOOTERS[level](seen, randomFor(seed, seen.shots.length), habits);
}
