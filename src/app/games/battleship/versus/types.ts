import { Scene, Types } from '../../../engine/game';
import type { Layout } from '../rules';
import type { Advice } from '../solver/coach';
import { Battle, BattleMove, Setup, Truth } from './battle';
import { Held } from './placing';

/** A fleet that is being placed, and the ship of it that is in hand. */
export interface Arrangement {
  readonly fleet: Layout;
  readonly held: Held | null;
  /** How a ship lay before the turn that it has just had. An edge may have shifted it. */
  readonly unturned?: Held;
}

export interface Versus extends Types {
  readonly puzzle: Setup;
  readonly state: Truth;
  readonly known: Battle;
  /** A pointer's `lift` and `drag` end in a `drop`. `settle` puts a ship down where it is. */
  readonly verb: 'lift' | 'carry' | 'drag' | 'turn' | 'drop' | 'settle' | 'put-back';
  readonly move: BattleMove;
  readonly draft: Arrangement;
  readonly advice: Advice;
}

export type Now = Scene<Versus>;

/** The player's own ships as they stand. Until one is touched, that is as they were dealt. */
export const arrangementIn = ({ state, draft }: Pick<Now, 'state' | 'draft'>): Arrangement =>
  (state.stage === 'placing' && draft) || { fleet: state.fleet, held: null };
