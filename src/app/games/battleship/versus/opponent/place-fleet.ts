/*
 * A search lasts until the last ship is found, and a good one starts where most placements lie. So
 * Hard draws a few fleets at random and keeps the one whose ships, above all the short ones, lie
 * farthest from there. Any legal fleet can come up, and the number of draws varies too, so there is
 * no rule that a player could rely on.
 */
import { range, squareCount } from '../../../../board/geometry';
import { seededRandom } from '../../../../core/random';
import type { Layout } from '../../rules';
import { PLACES, randomLayout } from '../layouts';
import { SIZE } from '../sightings';
import type { Level } from './opponent';

const FEWEST_DRAWS = 3;
const MOST_DRAWS = 9;

const PLACEMENTS_ON = new Array<number>(squareCount(SIZE)).fill(0);
for (const square of PLACES.flat(2)) PLACEMENTS_ON[square]++;

function exposureOf(layout: Layout): number {
  let exposure = 0;
  for (const hull of layout) {
    const { length } = hull;
    for (const square of hull) exposure += PLACEMENTS_ON[square] / (length * length * length);
  }
  return exposure;
}

export function placeFleet(level: Level, seed: number, apart: boolean): Layout {
  const random = seededRandom(seed);
  const draws = level === 'hard' ? FEWEST_DRAWS + random(MOST_DRAWS - FEWEST_DRAWS + 1) : 1;
  return range(draws)
    .map(() => randomLayout(random, apart))
    .reduce((best, layout) => (exposureOf(layout) < exposureOf(best) ? layout : best));
}
