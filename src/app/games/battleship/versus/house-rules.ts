import { isBoolean, isOneOf, isRecord } from '../../../core/format';
import { CLASSIC_SEA, Sea } from './sea';

export const SEA_NAMES = ['classic', 'small'] as const;
export type SeaName = (typeof SEA_NAMES)[number];

/** One shot a turn; another after each hit; or one for each ship afloat, fired together. */
export const TURN_RULES = ['one', 'again', 'salvo'] as const;
export type TurnRule = (typeof TURN_RULES)[number];

/** What the players agree on before a battle. */
export interface HouseRules {
  readonly sea: SeaName;
  readonly turns: TurnRule;
  /** Whether ships may not touch. */
  readonly apart: boolean;
}

export const USUAL_RULES: HouseRules = { sea: 'classic', turns: 'one', apart: false };

const SEAS: Record<SeaName, Omit<Sea, 'apart'>> = {
  classic: CLASSIC_SEA,
  small: { size: { rows: 6, columns: 6 }, ships: [4, 3, 2] },
};

/** House rules as a battle holds them. */
export interface Terms {
  readonly sea: Sea;
  readonly turns: TurnRule;
}

export const termsOf = ({ sea, turns, apart }: HouseRules): Terms => ({
  sea: { ...SEAS[sea], apart },
  turns,
});

export const rulesOf = ({ sea, turns }: Terms): HouseRules => ({
  sea: sea.size.rows === SEAS.small.size.rows ? 'small' : 'classic',
  turns,
  apart: sea.apart,
});

/** A salvo's size depends on the other side's shots, which a friend by link has not seen. */
export const rulesFor = ({ sea, turns, opponent }: Terms & { opponent: string }): HouseRules =>
  rulesOf({ sea, turns: opponent === 'link' && turns === 'salvo' ? 'one' : turns });

/** What sets them apart from the usual, as a play keeps it: "small", "salvo", "apart". */
export const departuresIn = ({ sea, turns, apart }: HouseRules): string[] => [
  ...(sea === USUAL_RULES.sea ? [] : [sea]),
  ...(turns === USUAL_RULES.turns ? [] : [turns]),
  ...(apart ? ['apart'] : []),
];

export const isHouseRules = (data: unknown): data is HouseRules =>
  isRecord(data) &&
  isOneOf(...SEA_NAMES)(data['sea']) &&
  isOneOf(...TURN_RULES)(data['turns']) &&
  isBoolean(data['apart']);
