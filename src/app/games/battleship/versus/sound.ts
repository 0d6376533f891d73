import { Step } from '../../../engine/game';
import type { Effect } from '../../../platform/sounds/score';
import { WATER } from '../chart';
import { HIT } from './sightings';
import { Versus } from './types';

const SOUNDS = [
  ['splash', 'hit', 'sunk'],
  ['incomingSplash', 'incomingHit', 'incomingSunk'],
] as const;

/** A salvo sounds as its best shot. Between two players at one device, nobody is the enemy. */
export function soundOf({ to: battle, move }: Step<Versus>): Effect | null {
  const ours = (side: number) => battle.opponent === 'two' || side === 0;
  if (battle.end) return { sound: ours(battle.end.winner) ? 'win' : 'loss' };
  const volley = move.kind === 'fire' && battle.volleys.at(-1);
  if (!volley) return null;
  const harms = volley.squares
    .map((square) => battle.seen[volley.side].squares[square])
    .map((found) => (found === WATER ? 0 : found === HIT ? 1 : 2));
  const worst = harms.reduce((a, b) => (b > a ? b : a));
  return {
    sound: SOUNDS[ours(volley.side) ? 0 : 1][worst],
    square: volley.squares[harms.indexOf(worst)],
  };
}
