import { Square } from '../../../../board/geometry';
import { MAX_SEED, seededRandom } from '../../../../core/random';
import { WATER } from '../../chart';
import type { Layout } from '../../rules';
import { Sightings } from '../sightings';
import { easyShot } from './easy';
import { hardSalvo, hardShot } from './hard';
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

export interface Order extends Aim {
  /** How many squares to fire at together. At least so many are covered. */
  readonly shots: number;
}

const SHOOTERS = { easy: easyShot, medium: mediumShot, hard: hardShot };

/** Each turn has numbers of its own, so that no state is kept between turns. */
function randomFor(seed: number, turn: number) {
  return seededRandom(seededRandom(seed)(MAX_SEED) + turn);
}

/** A covered square, in a battle that is not over. */
export const nextShot = ({ level, seed, seen, habits }: Aim): Square =>
  SHOOTERS[level](seen, randomFor(seed, seen.shots.length), habits);

/** Easy and Medium aim a salvo shot by shot, as if those before had missed. Hard plans it whole. */
export function nextVolley({ shots, ...aim }: Order): Square[] {
  const { level, seed, seen, habits } = aim;
  if (shots === 1) return [nextShot(aim)];
  if (level === 'hard') return hardSalvo(seen, shots, randomFor(seed, seen.shots.length), habits);
  const square = nextShot(aim);
  const missed = {
    ...seen,
    squares: seen.squares.with(square, WATER),
    shots: [...seen.shots, square],
  };
  return [square, ...nextVolley({ ...aim, seen: missed, shots: shots - 1 })];
}
