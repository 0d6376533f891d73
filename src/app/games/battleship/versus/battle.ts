import { Square } from '../../../board/geometry';
import { COVERED } from '../chart';
import type { Layout } from '../rules';
import type { Level } from './opponent/opponent';
import type { Held } from './placing';
import { CLASSIC_SEA } from './sea';
import { afterShot, isAllSunk, noSightings, Sightings } from './sightings';

export const OPPONENTS = ['easy', 'medium', 'hard', 'two'] as const;
export type Opponent = Level | 'two';

/** The player, who fires first, and then the computer or the second player. */
export type Side = 0 | 1;
export const other = (side: Side): Side => (side === 0 ? 1 : 0);

/** The moves that are no shot: a fleet is placed or the device has changed hands, and giving up. */
export const PROCEED = 100;
export const GIVE_UP = 101;

/** The whole truth of a battle. It changes only while a fleet is being placed. */
export interface Setup {
  readonly opponent: Opponent;
  readonly apart: boolean;
  readonly fleets: readonly [Layout, Layout];
  readonly held: Held | null;
  /** After a battle between two players, either may be holding the device. */
  readonly startsHidden: boolean;
  /** These two are fixed as the battle starts, so that nothing can change the computer's shots. */
  readonly seed: number;
  readonly habits: readonly Layout[];
}

export interface End {
  readonly winner: Side;
  readonly gaveUp: boolean;
  readonly enemyFleet: Layout;
}

/** A battle as the one who holds the device may see it. */
export interface Battle {
  readonly opponent: Opponent;
  /** While it is `waiting`, the next move is the computer's. */
  readonly stage: 'placing' | 'handover' | 'aiming' | 'waiting' | 'over';
  /** Who holds the device, or is about to. */
  readonly side: Side;
  readonly isUnderWay: boolean;
  /** What each side's shots have found. */
  readonly seen: readonly [Sightings, Sightings];
  /** That side's own ships. There are none during a hand-over. */
  readonly fleet: Layout;
  readonly held: Held | null;
  readonly end?: End;
}

export const begin = ({ opponent, apart, fleets, held, startsHidden }: Setup): Battle => ({
  opponent,
  stage: startsHidden ? 'handover' : 'placing',
  side: 0,
  isUnderWay: false,
  seen: [noSightings({ ...CLASSIC_SEA, apart }), noSightings({ ...CLASSIC_SEA, apart })],
  fleet: startsHidden ? [] : fleets[0],
  held,
});

const handOver = (battle: Battle): Battle => ({
  ...battle,
  stage: 'handover',
  side: other(battle.side),
  fleet: [],
  held: null,
});

const ended = (battle: Battle, winner: Side, gaveUp: boolean, { fleets }: Setup): Battle => ({
  ...battle,
  stage: 'over',
  end: { winner, gaveUp, enemyFleet: fleets[other(battle.side)] },
});

function proceed(battle: Battle, { fleets, held }: Setup): Battle | null {
  const { stage, side, opponent, isUnderWay } = battle;
  if (stage === 'handover') {
    return { ...battle, stage: isUnderWay ? 'aiming' : 'placing', fleet: fleets[side], held };
  }
  if (stage !== 'placing') return null;
  return opponent === 'two'
    ? handOver({ ...battle, isUnderWay: side === 1 })
    : { ...battle, stage: 'aiming', isUnderWay: true };
}

function fire(battle: Battle, square: Square, setup: Setup): Battle | null {
  const shooter = battle.stage === 'waiting' ? 1 : battle.side;
  if (battle.seen[shooter].squares[square] !== COVERED) return null;
  const found = afterShot(battle.seen[shooter], square, setup.fleets[other(shooter)]);
  const after: Battle = {
    ...battle,
    seen: shooter === 0 ? [found, battle.seen[1]] : [battle.seen[0], found],
  };
  if (isAllSunk(found)) return ended(after, shooter, false, setup);
  if (battle.opponent === 'two') return handOver(after);
  return { ...after, stage: shooter === 0 ? 'waiting' : 'aiming' };
}

export function apply(battle: Battle, move: number, setup: Setup): Battle | null {
  if (move === PROCEED) return proceed(battle, setup);
  if (battle.stage !== 'aiming' && battle.stage !== 'waiting') return null;
  return move === GIVE_UP
    ? ended(battle, other(battle.side), true, setup)
    : fire(battle, move, setup);
}

/** Who fired the latest shot. The sides take turns, and side 0 begins. */
export const lastShooter = ({ seen }: Battle): Side =>
  seen[0].shots.length > seen[1].shots.length ? 0 : 1;
