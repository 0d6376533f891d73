import { Square } from '../../../board/geometry';
import { COVERED, WATER } from '../chart';
import type { Layout } from '../rules';
import { Terms } from './house-rules';
import { isLegal } from './layouts';
import type { Level } from './opponent/opponent';
import { afloat, afterShot, isAllSunk, noSightings, Sightings } from './sightings';

export const OPPONENTS = ['easy', 'medium', 'hard', 'two', 'link'] as const;
export type Opponent = Level | 'two' | 'link';

/** The player, and then the computer, the second player or a friend by link. */
export type Side = 0 | 1;
export const other = (side: Side): Side => (side === 0 ? 1 : 0);

export type Pair<Item> = readonly [Item, Item];
export const withSide = <Item>([first, second]: Pair<Item>, side: Side, item: Item): Pair<Item> =>
  side === 0 ? [item, second] : [first, item];

/** What is agreed before a battle, and known to both sides. */
export interface Agreement extends Terms {
  readonly opponent: Opponent;
  /** Empty where none was given. */
  readonly names: Pair<string>;
  /** Who fires first. */
  readonly first: Side;
  /** A friend who answers a challenge fires alone. The challenger's shots come later. */
  readonly isOneSided?: boolean;
}

/** A battle's puzzle. Only the names change once the first fleet is placed. */
export interface Setup extends Agreement {
  /** A player's is only where their placing starts from. The computer keeps its own. */
  readonly fleets: Pair<Layout>;
  /** After a battle between two players, either may be holding the device. */
  readonly startsHidden: boolean;
  /** These two are fixed as the battle starts, so that nothing can change the computer's shots. */
  readonly seed: number;
  readonly habits: readonly Layout[];
  /** The shots of a friend by link, in order. */
  readonly recorded?: readonly Square[];
}

export type BattleMove =
  | { readonly kind: 'place'; readonly fleet: Layout }
  /** The device has changed hands, for a fleet to be placed. */
  | { readonly kind: 'ready' }
  /** One square, or a whole salvo. */
  | { readonly kind: 'fire'; readonly squares: readonly Square[] }
  /** It is `by` the side whose view it is, unless it says otherwise. */
  | { readonly kind: 'give-up'; readonly by?: Side };

/** One `fire` move. */
export interface Volley {
  readonly side: Side;
  readonly squares: readonly Square[];
}

/** What both sides know. */
interface Course extends Agreement {
  /** While it is `waiting`, the next move is the opponent's. */
  readonly stage: 'placing' | 'handover' | 'aiming' | 'waiting' | 'over';
  /** Whose view it is. Between two players, that is whoever places or fires next. */
  readonly side: Side;
  readonly isUnderWay: boolean;
  /** What each side's shots have found. */
  readonly seen: Pair<Sightings>;
  readonly volleys: readonly Volley[];
  readonly end?: { readonly winner: Side; readonly gaveUp: boolean };
}

export interface Truth extends Course {
  readonly fleets: Pair<Layout>;
}

/** A battle as it may be shown. A fleet that may not be seen is empty. */
export interface Battle extends Course {
  readonly fleet: Layout;
  readonly enemyFleet: Layout;
}

/** Two players look at one screen, so it shows neither fleet. */
export const isFaceUp = ({ opponent, isUnderWay }: Course): boolean =>
  opponent === 'two' && isUnderWay;

export function known({ fleets, ...course }: Truth): Battle {
  const { stage, side, end } = course;
  const isHidden = stage === 'handover' || (isFaceUp(course) && !end);
  return {
    ...course,
    fleet: isHidden ? [] : fleets[side],
    enemyFleet: end ? fleets[other(side)] : [],
  };
}

export function begin(setup: Setup): Truth {
  const { sea, turns, opponent, names, first, isOneSided, fleets, startsHidden } = setup;
  return {
    ...{ sea, turns, opponent, names, first, isOneSided, fleets },
    stage: startsHidden ? 'handover' : 'placing',
    side: 0,
    isUnderWay: false,
    seen: [noSightings(sea), noSightings(sea)],
    volleys: [],
  };
}

export const isFighting = ({ stage }: Course): boolean => stage === 'aiming' || stage === 'waiting';

/** Whose shot is next, in a battle that is being fought. */
export const shooterIn = ({ stage, side }: Course): Side => (stage === 'waiting' ? 1 : side);

/** How many squares the next `fire` move has. */
export function shotsDue(battle: Course): number {
  if (battle.turns !== 'salvo') return 1;
  const shooter = shooterIn(battle);
  const covered = battle.seen[shooter].squares.filter((found) => found === COVERED);
  return Math.min(afloat(battle.seen[other(shooter)]).length, covered.length);
}

const turnOf = (battle: Truth, shooter: Side): Truth =>
  battle.opponent === 'two'
    ? { ...battle, stage: 'aiming', side: shooter }
    : { ...battle, stage: shooter === 0 || battle.isOneSided ? 'aiming' : 'waiting' };

const ended = (battle: Truth, winner: Side, gaveUp: boolean): Truth => ({
  ...battle,
  stage: 'over',
  end: { winner, gaveUp },
});

function place(battle: Truth, fleet: Layout): Truth | null {
  if (!isLegal(battle.sea, fleet)) return null;
  const placed = { ...battle, fleets: withSide(battle.fleets, battle.side, fleet) };
  return battle.opponent === 'two' && battle.side === 0
    ? { ...placed, stage: 'handover', side: 1 }
    : turnOf({ ...placed, isUnderWay: true }, battle.first);
}

function fire(battle: Truth, squares: readonly Square[]): Truth | null {
  if (squares.length !== shotsDue(battle)) return null;
  const side = shooterIn(battle);
  let found = battle.seen[side];
  for (const square of squares) {
    if (found.squares[square] !== COVERED) return null;
    found = afterShot(found, square, battle.fleets[other(side)]);
  }
  const after = {
    ...battle,
    seen: withSide(battle.seen, side, found),
    volleys: [...battle.volleys, { side, squares }],
  };
  if (isAllSunk(found)) return ended(after, side, false);
  const firesAgain = battle.turns === 'again' && found.squares[squares[0]] !== WATER;
  return turnOf(after, firesAgain ? side : other(side));
}

export function apply(battle: Truth, move: BattleMove): Truth | null {
  switch (move.kind) {
    case 'place':
      return battle.stage === 'placing' ? place(battle, move.fleet) : null;
    case 'ready':
      return battle.stage === 'handover' ? { ...battle, stage: 'placing' } : null;
    case 'fire':
      return isFighting(battle) ? fire(battle, move.squares) : null;
    case 'give-up':
      return isFighting(battle) ? ended(battle, other(move.by ?? battle.side), true) : null;
  }
}
