import { Square } from '../../../../board/geometry';
import { MAX_SEED, seededRandom } from '../../../../core/random';
import type { Layout } from '../../rules';
import { Sightings } from '../sightings';
import { easyShot } from './easy';
import { hardShot } from './hard';
import { mediumShot } from './medium';

export type Level = 'easy' | 'medium' | 'hard';

/** All that the computer is told. The player's present fleet is not in it. */
export interface Aim {
  readonly level: Level;
  readonly seed: number;
  readonly seen: Sightings;
  /** This player's fleets in past battles on the same sea, oldest first. Only Hard uses them. */
  readonly habits: readonly Layout[];
}

const SHOOTERS = { easy: easyShot, medium: mediumShot, hard: hardShot };

/** Each turn has numbers of its own, so that no state is kept between turns. */
function randomFor(seed: number, turn: number) {
  return seededRandom(seededRandom(seed)(MAX_SEED) + turn);
}

/** A covered square, in a battle that is not over. */
export const nextShot = ({ level, seed, seen, habits }: Aim): Square =>
  SHOOTERS[level](seen, randomFor(seed, seen.shots.length), habits);
