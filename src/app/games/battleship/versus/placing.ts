import { columnOf, range, rowOf, Size, Square, squareAt } from '../../../board/geometry';
import { Random } from '../../../core/random';
import { Heading } from '../fleets';
import type { Layout } from '../rules';
import { clash, placesIn, randomLayout } from './layouts';
import { Sea } from './sea';

/** A ship that has been picked up. The fleet keeps its old place until it is put down. */
export interface Held {
  readonly ship: number;
  readonly hull: readonly Square[];
  /** The square that it is held by. */
  readonly grip: Square;
}

/** Why a ship cannot be put down, and which other ship is in the way. */
export interface Objection {
  readonly kind: 'overlaps' | 'touches';
  readonly ship: number;
}

export const headingOf = ([first, second]: readonly Square[]): Heading =>
  second - first === 1 ? 'across' : 'down';

export function pickUp(fleet: Layout, grip: Square): Held | null {
  const ship = fleet.findIndex((hull) => hull.includes(grip));
  return ship < 0 ? null : { ship, hull: fleet[ship], grip };
}

/** Brings the part that is held to a square, or as near as the edge of the board allows. */
export function carry(
  size: Size,
  { ship, hull, grip }: Held,
  to: Square,
  heading: Heading = headingOf(hull),
): Held {
  const [row, column] = [rowOf(size, to), columnOf(size, to)];
  const [wanted, room] = heading === 'down' ? [row, size.rows] : [column, size.columns];
  const start = Math.max(0, Math.min(wanted - hull.indexOf(grip), room - hull.length));
  const squares = range(hull.length).map((step) =>
    heading === 'down' ? squareAt(size, start + step, column) : squareAt(size, row, start + step),
  );
  return { ship, hull: squares, grip: to };
}

/** Like `carry`, but at the edge the grip stops with the ship, and does not slip along it. */
export function drag(size: Size, held: Held, to: Square): Held {
  const { ship, hull } = carry(size, held, to);
  return { ship, hull, grip: hull[held.hull.indexOf(held.grip)] };
}

export const turn = (size: Size, held: Held): Held =>
  carry(size, held, held.grip, headingOf(held.hull) === 'down' ? 'across' : 'down');

export function objectionTo({ size, apart }: Sea, held: Held, fleet: Layout): Objection | null {
  const inTheWay = (rule: boolean) =>
    fleet.findIndex((hull, ship) => ship !== held.ship && clash(size, held.hull, hull, rule));
  if (inTheWay(false) >= 0) return { kind: 'overlaps', ship: inTheWay(false) };
  return inTheWay(apart) >= 0 ? { kind: 'touches', ship: inTheWay(apart) } : null;
}

export const putDown = (held: Held, fleet: Layout): Layout =>
  fleet.map((hull, ship) => (ship === held.ship ? held.hull : hull));

/** A ship with its bow on a square, or null if it would stick out. */
export function laidAt(
  size: Size,
  fleet: Layout,
  ship: number,
  bow: Square,
  heading: Heading,
): Held | null {
  const hull = fleet[ship];
  const laid = carry(size, { ship, hull, grip: hull[0] }, bow, heading);
  return laid.hull[0] === bow ? laid : null;
}

/** Moves some ships in turn, each to a place that is free. Null if one finds none. */
export function movedAside(
  sea: Sea,
  fleet: Layout,
  ships: readonly number[],
  random: Random,
): Layout | null {
  const moved = [...fleet];
  for (const ship of ships) {
    const free = placesIn(sea)[ship].filter(
      (hull) => !objectionTo(sea, { ship, hull, grip: hull[0] }, moved),
    );
    if (free.length === 0) return null;
    moved[ship] = free[random(free.length)];
  }
  return moved;
}

/** Moves only the ships that clash with a longer one, so the rest of a player's work is kept. */
export function spreadOut(sea: Sea, fleet: Layout, random: Random): Layout {
  let spread: Layout | null = fleet;
  for (const ship of range(fleet.length)) {
    const hull = spread[ship];
    if (spread.slice(0, ship).some((longer) => clash(sea.size, longer, hull, sea.apart)))
      spread = movedAside(sea, spread, [ship], random);
    if (!spread) return randomLayout(sea, random);
  }
  return spread;
}
