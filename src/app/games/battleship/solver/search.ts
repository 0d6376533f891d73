/*
 * Exhaustive search for the best click. Every ship square has to be clicked sooner or later, so
 * only misses count, and the misses still to come depend only on which layouts are still possible.
 * A click costs one miss for each layout with water there, and splits the layouts by what it shows.
 * The best total for a set is the least, over all squares, of that cost plus the best totals of the
 * parts. Totals are whole numbers, so ties are exact.
 *
 * Two shortcuts lose nothing. A sure hit is free and can only add knowledge, so it goes first. And a
 * click is dropped once a lower bound shows that it cannot beat the best so far.
 */
import { range, Square } from '../../../grid/grid';
import { Chart, COVERED, WATER } from '../chart';
import { Afloat, forEachLayout } from './berths';

interface Candidate {
  /** Distinguishes this layout from the others in the search. */
  readonly bit: bigint;
  /** What each square would show: WATER or a ship. */
  readonly shows: Int8Array;
}

/** A set of possible layouts, with what the search has learned about it. */
interface Node {
  readonly layouts: readonly Candidate[];
  /** The clicks that tell some of the layouts apart, fewest misses first. */
  readonly clicks: readonly Click[];
  /** No way of playing misses less often than this, summed over the layouts. */
  floor: number;
  /** Set once the floor is known to be reached, by starting here. */
  best?: Square;
}

interface Click {
  readonly square: Square;
  readonly misses: number;
}

function candidatesFor({ squares }: Chart, afloat: readonly Afloat[]): Candidate[] {
  const found: Candidate[] = [];
  forEachLayout(afloat, squares.length, (chosen) => {
    const shows = new Int8Array(squares.length).fill(WATER);
    chosen.forEach((berth, ship) => berth.forEach((square) => (shows[square] = ship)));
    found.push({ bit: 1n << BigInt(found.length), shows });
  });
  return found;
}

function usefulClicks(layouts: readonly Candidate[], among: readonly Click[]): Click[] {
  const clicks: Click[] = [];
  for (const { square } of among) {
    let misses = 0;
    let varies = false;
    for (const { shows } of layouts) {
      if (shows[square] === WATER) misses++;
      if (shows[square] !== layouts[0].shows[square]) varies = true;
    }
    if (varies) clicks.push({ square, misses });
  }
  clicks.sort((a, b) => a.misses - b.misses || a.square - b.square);
  return clicks[0]?.misses === 0 ? clicks : clicks;
}

function floorOf(count: number, clicks: readonly Click[]): number {
  let floor = 0;
  let unhit = count;
  for (const { misses } of clicks) {
    unhit -= count - misses;
    if (unhit <= 0) break;
    floor += unhit;
  }
  return floor;
}

export function bestClick(chart: Chart, afloat: readonly Afloat[]): Square {
  const nodes = new Map<bigint, Node>();
  const nodeOf = (layouts: readonly Candidate[], among: readonly Click[]): Node => {
    const key = layouts.reduce((set, { bit }) => set | bit, 0n);
    let node = nodes.get(key);
    if (!node) {
      const clicks = usefulClicks(layouts, among);
      node = { layouts, clicks, floor: floorOf(layouts.length, clicks) };
      nodes.set(key, node);
    }
    return node;
  };
  const split = (node: Node, square: Square): Node[] => {
    const parts: Candidate[][] = [];
    for (const layout of node.layouts) (parts[layout.shows[square] - WATER] ??= []).push(layout);
    return parts.filter(Boolean).map((part) => nodeOf(part, node.clicks));
  };
  const solve = (node: Node, limit: number): void => {
    if (node.best !== undefined || node.floor >= limit || node.clicks.length === 0) return;
    let least = Infinity;
    for (const { square, misses } of node.clicks) {
      if (misses >= limit) {
        least = Math.min(least, misses);
        break;
      }
      const parts = split(node, square);
      let total = parts.reduce((sum, part) => sum + part.floor, misses);
      for (const part of parts) {
        const others = total - part.floor;
        solve(part, limit - others);
        total = others + part.floor;
      }
      least = Math.min(least, total);
      if (total < limit) [limit, node.best] = [total, square];
      if (misses === 0) break;
    }
    node.floor = least;
  };
  const layouts = candidatesFor(chart, afloat);
  const covered = range(chart.squares.length).filter((square) => chart.squares[square] === COVERED);
  const sureHit = covered.find((square) => layouts.every(({ shows }) => shows[square] !== WATER));
  if (sureHit !== undefined) return sureHit;
  const root = nodeOf(
    layouts,
    covered.map((square) => ({ square, misses: 0 })),
  );
  solve(root, Infinity);
  return root.best ?? covered[0];
}
