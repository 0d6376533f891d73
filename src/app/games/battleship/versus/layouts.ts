import { columnOf, rowOf, Square } from '../../../board/geometry';
import { Random } from '../../../core/random';
import { placements } from '../fleets';
import type { Layout } from '../rules';
import { SHIPS, SIZE } from './sightings';

/** For each ship, every place where it could lie on an empty board. */
export const PLACES = SHIPS.map((ship) => placements(SIZE, ship));

const distance = (a: Square, b: Square) =>
  Math.max(
    Math.abs(rowOf(SIZE, a) - rowOf(SIZE, b)),
    Math.abs(columnOf(SIZE, a) - columnOf(SIZE, b)),
  );

/** Whether two ships share a square or, under the rule that keeps them `apart`, touch. */
export const clash = (a: readonly Square[], b: readonly Square[], apart: boolean): boolean =>
  a.some((one) => b.some((other) => distance(one, other) <= Number(apart)));

export const isLegal = (layout: Layout, apart: boolean): boolean =>
  layout.every((hull, ship) => layout.slice(0, ship).every((other) => !clash(hull, other, apart)));

/** It starts over on any clash, which makes all layouts equally likely. */
export function randomLayout(random: Random, apart: boolean): Layout {
  for (;;) {
    const layout = PLACES.map((places) => places[random(places.length)]);
    if (isLegal(layout, apart)) return layout;
  }
}
