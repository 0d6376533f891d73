import { Afloat, areApart, Berth } from './berths';

const avoidsAll = (berth: Berth, taken: readonly Berth[]): boolean =>
  taken.every((other) => areApart(berth, other));

/** A berth for each ship, clear of each other and of those taken, or null if there is no room. */
function findBerths(ships: readonly Afloat[], taken: readonly Berth[]): Berth[] | null {
  if (ships.length === 0) return [];
  for (const berth of ships[0].berths) {
    const rest = avoidsAll(berth, taken) && findBerths(ships.slice(1), [...taken, berth]);
    if (rest) return [berth, ...rest];
  }
  return null;
}

/** Drops each berth that leaves no room for the other ships. Every berth kept is in some layout. */
export function withoutDeadBerths(afloat: readonly Afloat[]): Afloat[] {
  // With the most cramped ship first, a search that has to fail does so early.
  const crampedFirst = [...afloat].sort((a, b) => a.berths.length - b.berths.length);
  return afloat.map((ship) => {
    const others = crampedFirst.filter((other) => other !== ship);
    // One way to berth the others vouches for most of this ship's berths.
    const witnesses: Berth[][] = [];
    const berths = ship.berths.filter((berth) => {
      if (witnesses.some((witness) => avoidsAll(berth, witness))) return true;
      const found = findBerths(others, [berth]);
      if (found) witnesses.push(found);
      return found !== null;
    });
    return { ...ship, berths };
  });
}

export interface LayoutCounts {
  readonly total: number;
  /** For each square, how many layouts have a ship on it. */
  readonly bySquare: readonly number[];
}

/** Counts the ways to berth the ships without overlap. Gives up after `budget` looks at a berth. */
export function countLayouts(
  afloat: readonly Afloat[],
  squareCount: number,
  budget: number,
): LayoutCounts | null {
  const bySquare = new Array<number>(squareCount).fill(0);
  let looks = 0;
  const apartFrom = (berth: Berth, open: readonly Berth[]) => {
    looks += open.length;
    return open.filter((other) => areApart(berth, other));
  };
  const count = ([berths, ...rest]: readonly (readonly Berth[])[]): number => {
    let total = 0;
    for (const berth of berths) {
      if (looks > budget) break;
      const layouts = rest.length === 0 ? 1 : count(rest.map((open) => apartFrom(berth, open)));
      for (const square of berth.squares) bySquare[square] += layouts;
      total += layouts;
    }
    return total;
  };
  // The innermost loop is the cheapest, so it gets the longest list.
  const shortestFirst = afloat.map(({ berths }) => berths).sort((a, b) => a.length - b.length);
  const total = afloat.length === 0 ? 1 : count(shortestFirst);
  return looks > budget ? null : { total, bySquare };
}
