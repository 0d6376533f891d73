import { Square } from '../../../../board/geometry';
import type { Layout } from '../../rules';
import { HouseRules } from '../house-rules';

/** One side, as it is before its first shot. */
export interface Party {
  /** Random. It tells one challenge, or one reply, from another. */
  readonly id: number;
  readonly name: string;
  readonly fleet: Layout;
}

export interface Help {
  readonly hints: number;
  /** Whether the odds were shown. */
  readonly revealed: boolean;
}

/** All that one side fired, in order. */
export interface Firing extends Help {
  readonly shots: readonly Square[];
}

export interface Challenge {
  readonly kind: 'challenge';
  readonly rules: HouseRules;
  readonly challenger: Party;
}

export interface Reply extends Omit<Challenge, 'kind'> {
  readonly kind: 'reply';
  readonly friend: Party & Firing;
}

/** If the challenger's shots run out before the end, they gave up. */
export interface Result extends Omit<Reply, 'kind'> {
  readonly kind: 'result';
  readonly challenger: Party & Firing;
}

/** What a link holds. Each holds all of the one that it answers. */
export type Letter = Challenge | Reply | Result;
