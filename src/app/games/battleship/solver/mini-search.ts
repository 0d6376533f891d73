/*
 * Every ship square has to be clicked sooner or later, so only misses count, and the misses still
 * to come depend only on which layouts are still possible. A click costs one miss for each layout
 * with water there, and splits the layouts by what it shows. The fewest misses, summed over a set
 * of layouts, is therefore the least over all clicks of that cost plus the fewest misses of each
 * part. The sums are whole numbers, so comparisons are exact.
 *
 * Three shortcuts lose nothing. A sure hit is free and can only add knowledge, so it goes first. A
 * click is dropped as soon as it costs as much as the best so far. And positions that are mirror
 * images or rotations of each other share one answer.
 */
import { Square } from '../../../board/geometry';
import { Chart, COVERED } from '../chart';
import { BerthSet, Click, CLICKS, LAYOUTS, openBerths, symmetricSets } from './mini-berths';

/** The fewest misses for each set of open berths that this search has met. */
type Memo = Map<BerthSet, number>;

const layoutsWithin = (open: BerthSet, layouts: readonly BerthSet[]): BerthSet[] =>
  layouts.filter((layout) => (layout & open) === layout);

function countWithin(open: BerthSet, layouts: readonly BerthSet[]): number {
  let count = 0;
  for (const layout of layouts) if ((layout & open) === layout) count++;
  return count;
}

/** A click tells nothing if it shows the same thing in every layout. */
function isInformative({ ifWater, ifHit }: Click, open: BerthSet): boolean {
  return (open & ifWater) !== open && ifHit.every((kept) => (open & kept) !== open);
}

function bestOf(clicks: readonly Click[], open: BerthSet, layouts: BerthSet[], memo: Memo) {
  const sureHit = clicks.find(({ ifWater }) => countWithin(ifWater, layouts) === 0);
  const best = { square: clicks[0].square, misses: Infinity };
  for (const { square, ifWater, ifHit } of sureHit ? [sureHit] : clicks) {
    let misses = countWithin(ifWater, layouts);
    for (const kept of ifHit) {
      if (misses < best.misses) misses += fewestMisses(open & kept, layouts, memo);
    }
    if (misses < best.misses) misses += fewestMisses(open & ifWater, layouts, memo);
    if (misses < best.misses) [best.square, best.misses] = [square, misses];
  }
  return best;
}

function fewestMisses(open: BerthSet, candidates: readonly BerthSet[], memo: Memo): number {
  const known = memo.get(open);
  if (known !== undefined) return known;

  const layouts = layoutsWithin(open, candidates);
  if (layouts.length <= 1) return 0;
  // A berth that is part of no layout would make equal positions look different.
  const used = layouts.reduce((set, layout) => set | layout);
  if (used !== open) {
    const misses = fewestMisses(used, layouts, memo);
    memo.set(open, misses);
    return misses;
  }

  const clicks = CLICKS.filter((click) => isInformative(click, open));
  const { misses } = bestOf(clicks, open, layouts, memo);
  for (const image of symmetricSets(open)) memo.set(image, misses);
  return misses;
}

/** The covered square that leaves the fewest expected clicks on an unfinished Mini chart. */
export function bestMiniSquare(chart: Chart): Square {
  const open = openBerths(chart);
  const layouts = layoutsWithin(open, LAYOUTS);
  const clicks = CLICKS.filter(
    ({ square, ifWater }) =>
      chart.squares[square] === COVERED && countWithin(ifWater, layouts) < layouts.length,
  );
  return bestOf(clicks, open, layouts, new Map()).square;
}
