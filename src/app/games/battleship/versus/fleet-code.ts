import { Square } from '../../../board/geometry';
import type { Layout } from '../rules';
import { isLegal, placesIn } from './layouts';
import { headingOf } from './placing';
import { Sea } from './sea';

/** Its first square, and "a" for across or "d" for down: "22d". */
const hullCode = (hull: readonly Square[]) => `${hull[0]}${headingOf(hull)[0]}`;

export const readHull = (sea: Sea, ship: number, code: string) =>
  placesIn(sea)
    .at(ship)
    ?.find((hull) => hullCode(hull) === code);

/** How a play keeps the fleet that Hard remembers. */
export const fleetCode = (fleet: Layout): string => fleet.map(hullCode).join('-');

export function readFleet(sea: Sea, code: string): Layout | null {
  const hulls = code.split('-').map((part, ship) => readHull(sea, ship, part) ?? []);
  return isLegal(sea, hulls) ? hulls : null;
}

/** Past fleets count whether or not their ships touched. */
export const readHabits = (sea: Sea, codes: readonly string[]): Layout[] =>
  codes.map((code) => readFleet({ ...sea, apart: false }, code)).filter((fleet) => fleet !== null);
