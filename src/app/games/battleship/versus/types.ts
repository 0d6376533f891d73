import { Square } from '../../../board/geometry';
import { Scene, Types } from '../../../engine/game';
import { COVERED } from '../chart';
import type { Layout } from '../rules';
import { Battle, BattleMove, Setup, shotsDue, Truth } from './battle';
import type { SalvoAdvice } from './opponent/advice';
import { Held } from './placing';

/** A fleet that is being placed, and the ship of it that is in hand. */
export interface Arrangement {
  readonly fleet: Layout;
  readonly held: Held | null;
  /** How a ship lay before the turn that it has just had. An edge may have shifted it. */
  readonly unturned?: Held;
}

/** A salvo that is yet to be fired. */
export interface Salvo {
  readonly aimed: readonly Square[];
}

export interface Versus extends Types {
  readonly puzzle: Setup;
  readonly state: Truth;
  readonly known: Battle;
  /**
   * A pointer's `lift` and `drag` end in a `drop`. `settle` puts a ship down where it is. `salvo`
   * fires at the squares that are aimed at.
   */
  readonly verb: 'lift' | 'carry' | 'drag' | 'turn' | 'drop' | 'settle' | 'put-back' | 'salvo';
  readonly move: BattleMove;
  readonly draft: Arrangement | Salvo;
  readonly advice: SalvoAdvice;
}

export type Now = Scene<Versus>;
type Moment = Pick<Now, 'state' | 'draft'>;

/** The player's own ships as they stand. Until one is touched, that is as they were dealt. */
export const arrangementIn = ({ state, draft }: Moment): Arrangement =>
  state.stage === 'placing' && draft && 'fleet' in draft
    ? draft
    : { fleet: state.fleet, held: null };

/** A stored aim is not trusted to fit the position. */
export function aimedIn({ state, draft }: Moment): Square[] {
  if (state.stage !== 'aiming' || state.turns !== 'salvo' || !draft || 'fleet' in draft) return [];
  const { squares } = state.seen[state.side];
  return [...new Set(draft.aimed)]
    .filter((at) => squares[at] === COVERED)
    .slice(0, shotsDue(state));
}

/** The best square of the advised salvo that is not aimed at yet. */
export function hintedIn({ salvo, square }: SalvoAdvice, now: Moment): Square {
  const aimed = aimedIn(now);
  return salvo.find((at) => !aimed.includes(at)) ?? square;
}
