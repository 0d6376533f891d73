import { columnOf, rowOf, Size, Square } from '../../../board/geometry';
import { Random } from '../../../core/random';
import { placements } from '../fleets';
import type { Layout } from '../rules';
import { perSea, Sea } from './sea';

type Hull = readonly Square[];

/** For each ship, every place where it could lie on an empty board. */
export const placesIn = perSea(({ size, ships }) =>
  ships.map((length) => placements(size, { length, headings: ['across', 'down'] })),
);

const distance = (size: Size, a: Square, b: Square) =>
  Math.max(
    Math.abs(rowOf(size, a) - rowOf(size, b)),
    Math.abs(columnOf(size, a) - columnOf(size, b)),
  );

/** Whether two ships share a square or, under the rule that keeps them `apart`, touch. */
export const clash = (size: Size, a: Hull, b: Hull, apart: boolean): boolean =>
  a.some((one) => b.some((other) => distance(size, one, other) <= Number(apart)));

const hasClash = ({ size, apart }: Sea, layout: Layout): boolean =>
  layout.some((hull, ship) => layout.slice(0, ship).some((to) => clash(size, hull, to, apart)));

const isSame = (a: Hull, b: Hull) => a.length === b.length && a.every((at, part) => at === b[part]);

/** Whether each ship has one of its places, with the squares in ascending order, and none clash. */
export const isLegal = (sea: Sea, layout: Layout): boolean =>
  layout.length === sea.ships.length &&
  placesIn(sea).every((places, ship) => places.some((hull) => isSame(hull, layout[ship]))) &&
  !hasClash(sea, layout);

/** It starts over on any clash, which makes all layouts from the `choices` equally likely. */
export function randomLayout(sea: Sea, random: Random, choices = placesIn(sea)): Layout {
  for (;;) {
    const layout = choices.map((places) => places[random(places.length)]);
    if (!hasClash(sea, layout)) return layout;
  }
}
