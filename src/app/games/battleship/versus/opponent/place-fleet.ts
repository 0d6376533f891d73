/*
 * A search lasts until the last ship is found, and a good one starts where most placements lie. So
 * Hard draws a few fleets at random and keeps the one whose ships, above all the short ones, lie
 * farthest from there. Any legal fleet can come up, and the number of draws varies too, so there is
 * no rule that a player could rely on.
 */
import { range } from '../../../../board/geometry';
import { seededRandom } from '../../../../core/random';
import type { Layout } from '../../rules';
import { placesIn, randomLayout } from '../layouts';
import { perSea, Sea } from '../sea';
import type { Level } from './opponent';
import { zeroBySquare } from './squares';

const FEWEST_DRAWS = 3;
const MOST_DRAWS = 9;

const placementsBySquare = perSea((sea) => {
  const counts = zeroBySquare(sea.size);
  for (const square of placesIn(sea).flat(2)) counts[square]++;
  return counts;
});

function exposureOf(sea: Sea, layout: Layout): number {
  const placements = placementsBySquare(sea);
  let exposure = 0;
  for (const hull of layout) {
    const { length } = hull;
    for (const square of hull) exposure += placements[square] / (length * length * length);
  }
  return exposure;
}

export function placeFleet(level: Level, seed: number, sea: Sea): Layout {
  const random = seededRandom(seed);
  const draws = level === 'hard' ? FEWEST_DRAWS + random(MOST_DRAWS - FEWEST_DRAWS + 1) : 1;
  return range(draws)
    .map(() => randomLayout(sea, random))
    .reduce((best, layout) => (exposureOf(sea, layout) < exposureOf(sea, best) ? layout : best));
}
