import { Square } from '../../../../core/grid';
import { seededRandom } from '../../../../core/random';
import type { Layout } from '../../rules';
import { Sightings } from '../sightings';
import { easyShot } from './easy';

export type Level = 'easy' | 'medium' | 'hard';

export function nextShot(
  level: Level,
  seed: number,
  seen: Sightings,
  habits: readonly Layout[],
): Square {
  void [level, habits];
  return easyShot(seen, seededRandom(seed + seen.shots.length));
}
