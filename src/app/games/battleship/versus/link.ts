import { isOneOf, isWhole } from '../../../core/format';
import { Square } from '../../../board/geometry';
import { MAX_SEED } from '../../../core/random';
import { Result } from '../../../core/result';
import type { Link } from '../../../engine/game';
import type { Layout } from '../rules';
import { OPPONENTS, Setup } from './battle';
import { isLegal, placesIn } from './layouts';
import { Held, headingOf } from './placing';
import { CLASSIC_SEA } from './sea';
import { VERSUS_WORDS } from './words';

/** Its first square, and "a" for across or "d" for down: "22d". */
const hullCode = (hull: readonly Square[]) => `${hull[0]}${headingOf(hull)[0]}`;

const readHull = (ship: number, code: string) =>
  placesIn(CLASSIC_SEA)
    .at(ship)
    ?.find((hull) => hullCode(hull) === code);

export const fleetCode = (fleet: Layout): string => fleet.map(hullCode).join('-');

export function readFleet(code = '', apart = false): Layout | null {
  const hulls = code.split('-').map((part, ship) => readHull(ship, part) ?? []);
  return isLegal({ ...CLASSIC_SEA, apart }, hulls) ? hulls : null;
}

/** A ship that cannot be read is simply no longer held. */
function readHeld(code = ''): Held | null {
  const [, ship, place, grip] = /^(\d)-(\w+)-(\d+)$/.exec(code) ?? [];
  const hull = readHull(Number(ship), place);
  return hull?.includes(Number(grip)) ? { ship: Number(ship), hull, grip: Number(grip) } : null;
}

const write = ({ opponent, apart, fleets, held, startsHidden, seed, habits }: Setup): Link => ({
  opponent,
  apart: `${apart}`,
  first: fleetCode(fleets[0]),
  second: fleetCode(fleets[1]),
  held: held ? `${held.ship}-${hullCode(held.hull)}-${held.grip}` : '',
  ...(startsHidden && { startsHidden: 'true' }),
  seed: `${seed}`,
  habits: habits.map(fleetCode).join(' '),
});

function read(link: Partial<Link>): Result<Setup> {
  const { opponent, habits = '' } = link;
  const [apart, seed] = [link['apart'] === 'true', Number(link['seed'])];
  const [first, second] = [link['first'], link['second']].map((code) => readFleet(code, apart));
  if (!isOneOf(...OPPONENTS)(opponent) || !isWhole(0, MAX_SEED)(seed) || !first || !second) {
    return { error: VERSUS_WORDS.phrase((words) => words.damaged) };
  }
  const past = habits.split(' ').map((code) => readFleet(code));
  return {
    value: {
      opponent,
      apart,
      fleets: [first, second],
      held: readHeld(link['held']),
      startsHidden: link['startsHidden'] === 'true',
      seed,
      habits: past.filter((fleet) => fleet !== null),
    },
  };
}

/** Only for saving: it holds both fleets, so it is never in an address. */
export const LINK = { parameters: [], write, read };
