import { Square } from '../../../board/geometry';
import { COVERED } from '../chart';
import type { Layout } from '../rules';
import { isLegal } from './layouts';
import type { Level } from './opponent/opponent';
import { Sea } from './sea';
import { afterShot, isAllSunk, noSightings, Sightings } from './sightings';

export const OPPONENTS = ['easy', 'medium', 'hard', 'two'] as const;
export type Opponent = Level | 'two';

/** The player, who fires first, and then the computer or the second player. */
export type Side = 0 | 1;
export const other = (side: Side): Side => (side === 0 ? 1 : 0);

type Pair<Item> = readonly [Item, Item];
const withSide = <Item>([first, second]: Pair<Item>, side: Side, item: Item): Pair<Item> =>
  side === 0 ? [item, second] : [first, item];

/** A battle's puzzle. It changes only until the first fleet is placed. */
export interface Setup {
  readonly sea: Sea;
  readonly opponent: Opponent;
  /** A player's is only where their placing starts from. The computer keeps its own. */
  readonly fleets: Pair<Layout>;
  /** After a battle between two players, either may be holding the device. */
  readonly startsHidden: boolean;
  /** These two are fixed as the battle starts, so that nothing can change the computer's shots. */
  readonly seed: number;
  readonly habits: readonly Layout[];
}

export type BattleMove =
  | { readonly kind: 'place'; readonly fleet: Layout }
  /** The device has changed hands. */
  | { readonly kind: 'ready' }
  | { readonly kind: 'fire'; readonly square: Square }
  | { readonly kind: 'give-up' };

/** What both sides know. */
interface Course {
  readonly sea: Sea;
  readonly opponent: Opponent;
  /** While it is `waiting`, the next move is the opponent's. */
  readonly stage: 'placing' | 'handover' | 'aiming' | 'waiting' | 'over';
  /** Who holds the device, or is about to. */
  readonly side: Side;
  readonly isUnderWay: boolean;
  /** What each side's shots have found. */
  readonly seen: Pair<Sightings>;
  readonly end?: { readonly winner: Side; readonly gaveUp: boolean };
}

export interface Truth extends Course {
  readonly fleets: Pair<Layout>;
}

/** A battle as the one who holds the device may see it. A fleet that they may not see is empty. */
export interface Battle extends Course {
  readonly fleet: Layout;
  readonly enemyFleet: Layout;
}

export const known = ({ fleets, ...course }: Truth): Battle => ({
  ...course,
  fleet: course.stage === 'handover' ? [] : fleets[course.side],
  enemyFleet: course.end ? fleets[other(course.side)] : [],
});

export const begin = ({ sea, opponent, fleets, startsHidden }: Setup): Truth => ({
  sea,
  opponent,
  fleets,
  stage: startsHidden ? 'handover' : 'placing',
  side: 0,
  isUnderWay: false,
  seen: [noSightings(sea), noSightings(sea)],
});

const handOver = (battle: Truth): Truth => ({
  ...battle,
  stage: 'handover',
  side: other(battle.side),
});

const ended = (battle: Truth, winner: Side, gaveUp: boolean): Truth => ({
  ...battle,
  stage: 'over',
  end: { winner, gaveUp },
});

function place(battle: Truth, fleet: Layout): Truth | null {
  if (!isLegal(battle.sea, fleet)) return null;
  const placed = { ...battle, fleets: withSide(battle.fleets, battle.side, fleet) };
  return battle.opponent === 'two'
    ? handOver({ ...placed, isUnderWay: battle.side === 1 })
    : { ...placed, stage: 'aiming', isUnderWay: true };
}

function fire(battle: Truth, square: Square): Truth | null {
  const shooter = battle.stage === 'waiting' ? 1 : battle.side;
  if (battle.seen[shooter].squares[square] !== COVERED) return null;
  const found = afterShot(battle.seen[shooter], square, battle.fleets[other(shooter)]);
  const after = { ...battle, seen: withSide(battle.seen, shooter, found) };
  if (isAllSunk(found)) return ended(after, shooter, false);
  if (battle.opponent === 'two') return handOver(after);
  return { ...after, stage: shooter === 0 ? 'waiting' : 'aiming' };
}

export const isFighting = ({ stage }: Course): boolean => stage === 'aiming' || stage === 'waiting';

export function apply(battle: Truth, move: BattleMove): Truth | null {
  const { stage, side, isUnderWay } = battle;
  switch (move.kind) {
    case 'place':
      return stage === 'placing' ? place(battle, move.fleet) : null;
    case 'ready':
      return stage === 'handover' ? { ...battle, stage: isUnderWay ? 'aiming' : 'placing' } : null;
    case 'fire':
      return isFighting(battle) ? fire(battle, move.square) : null;
    case 'give-up':
      return isFighting(battle) ? ended(battle, other(side), true) : null;
  }
}

/** Who fired the latest shot. The sides take turns, and side 0 begins. */
export const lastShooter = ({ seen }: Course): Side =>
  seen[0].shots.length > seen[1].shots.length ? 0 : 1;
