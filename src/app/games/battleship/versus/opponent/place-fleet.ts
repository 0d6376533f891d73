import { seededRandom } from '../../../../core/random';
import type { Layout } from '../../rules';
import { randomLayout } from '../layouts';
import type { Level } from './opponent';

export function placeFleet(level: Level, seed: number, apart: boolean): Layout {
  void level;
  return randomLayout(seededRandom(seed), apart);
}
