import { isBoolean, isList, isOneOf, isRecord, isWhole } from '../../../core/format';
import { MAX_SEED } from '../../../core/random';
import { Saves } from '../../../engine/game';
import type { Layout } from '../rules';
import { BattleMove, OPPONENTS, Setup } from './battle';
import { fromVersion2 } from './from-version-2';
import { TURN_RULES } from './house-rules';
import { isLegal, placesIn } from './layouts';
import { isName } from './names';
import { isSea, Sea } from './sea';
import { Versus } from './types';

const isSquares = (data: unknown): data is number[] => isList(data) && data.every(isWhole(0));

const isFleet = (data: unknown, sea: Sea): data is Layout =>
  isList(data) && data.every(isSquares) && isLegal(sea, data);

function isSetup(data: unknown): data is Setup {
  if (!isRecord(data)) return false;
  const { sea, turns, opponent, names, first, fleets, startsHidden, seed, habits } = data;
  return (
    isSea(sea) &&
    isOneOf(...OPPONENTS)(opponent) &&
    isOneOf(...TURN_RULES)(turns) &&
    isList(names) &&
    names.length === 2 &&
    names.every(isName) &&
    isOneOf(0, 1)(first) &&
    isBoolean(data['isOneSided'] ?? false) &&
    isSquares(data['recorded'] ?? []) &&
    isList(fleets) &&
    fleets.length === 2 &&
    fleets.every((fleet) => isFleet(fleet, sea)) &&
    isBoolean(startsHidden) &&
    isWhole(0, MAX_SEED)(seed) &&
    isList(habits) &&
    habits.every((fleet) => isFleet(fleet, { ...sea, apart: false }))
  );
}

function isHeld(data: unknown, sea: Sea): boolean {
  if (!isRecord(data)) return false;
  const { ship, hull, grip } = data;
  return (
    isWhole(0, sea.ships.length - 1)(ship) &&
    isSquares(hull) &&
    placesIn(sea)[ship].some((place) => place.join() === hull.join()) &&
    isOneOf(...hull)(grip)
  );
}

const isArrangement = (data: Record<string, unknown>, sea: Sea): boolean =>
  isFleet(data['fleet'], sea) &&
  (data['held'] === null || isHeld(data['held'], sea)) &&
  (data['unturned'] === undefined || isHeld(data['unturned'], sea));

/** A battle's puzzle, moves and draft are stored as they are. */
export const SAVES: Saves<Versus> = {
  version: 3,
  upgrade: fromVersion2,
  write: (setup) => setup,
  read: (data) => (isSetup(data) ? data : null),
  isMove(data, { sea }): data is BattleMove {
    if (!isRecord(data)) return false;
    if (data['kind'] === 'place') return isFleet(data['fleet'], sea);
    if (data['kind'] === 'fire') return isSquares(data['squares']);
    return isOneOf('ready', 'give-up')(data['kind']) && isOneOf(undefined, 0, 1)(data['by']);
  },
  isDraft: (data, { sea }): data is Versus['draft'] =>
    isRecord(data) && ('fleet' in data ? isArrangement(data, sea) : isSquares(data['aimed'])),
};
