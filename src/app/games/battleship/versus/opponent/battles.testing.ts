// Shared by the specs and the benchmark.
import { columnOf, rowOf, Square } from '../../../../board/geometry';
import { drawDistinct, Random } from '../../../../core/random';
import { COVERED } from '../../chart';
import type { Layout } from '../../rules';
import { isLegal, PLACES } from '../layouts';
import { afterShot, isAllSunk, noSightings, Sightings, SIZE } from '../sightings';
import { SQUARE_COUNT } from './squares';

export type Shooter = (seen: Sightings) => Square;

/** The shots that sink a fleet. It throws if the shooter names an uncovered square. */
export function shotsToSink(shooter: Shooter, layout: Layout, apart: boolean): readonly Square[] {
  let seen = noSightings(apart);
  while (!isAllSunk(seen)) {
    const square = shooter(seen);
    if (seen.squares[square] !== COVERED) throw new Error(`Square ${square} is not covered.`);
    seen = afterShot(seen, square, layout);
  }
  return seen.shots;
}

export const sightingsAfter = (shots: readonly Square[], layout: Layout, apart: boolean) =>
  shots.reduce((seen, square) => afterShot(seen, square, layout), noSightings(apart));

/**
 * An unfinished battle after aimless shots. Water and ships are shot at separate rates, which gives
 * many half-sunk ships at once.
 */
export function oddSightings(
  random: Random,
  layout: Layout,
  apart: boolean,
  leastWaterPercent = 0,
): Sightings {
  const [waterPercent, shipPercent] = [
    leastWaterPercent + random(101 - leastWaterPercent),
    random(90),
  ];
  const taken = layout.flat();
  const spared = taken[random(taken.length)];
  const shots = drawDistinct(random, SQUARE_COUNT, SQUARE_COUNT).filter(
    (square) =>
      square !== spared && random(100) < (taken.includes(square) ? shipPercent : waterPercent),
  );
  return sightingsAfter(shots, layout, apart);
}

/** Any of the legal fleets that keep to the allowed squares. There must be one. */
export function layoutWithin(
  random: Random,
  apart: boolean,
  isAllowed: (row: number, column: number) => boolean,
): Layout {
  const choices = PLACES.map((places) =>
    places.filter((hull) => hull.every((at) => isAllowed(rowOf(SIZE, at), columnOf(SIZE, at)))),
  );
  for (;;) {
    const layout = choices.map((places) => places[random(places.length)]);
    if (isLegal(layout, apart)) return layout;
  }
}

export const isEdge = (row: number, column: number): boolean =>
  row === 0 || column === 0 || row === SIZE.rows - 1 || column === SIZE.columns - 1;
