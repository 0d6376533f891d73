// Shared by the specs and the benchmark.
import { columnOf, rowOf, Square, squareCount } from '../../../../board/geometry';
import { drawDistinct, Random } from '../../../../core/random';
import { COVERED } from '../../chart';
import type { Layout } from '../../rules';
import { placesIn, randomLayout } from '../layouts';
import { CLASSIC_SEA, Sea } from '../sea';
import { afterShot, isAllSunk, noSightings, Sightings } from '../sightings';
import { squaresShowing } from './squares';

export const classicSea = (apart: boolean): Sea => ({ ...CLASSIC_SEA, apart });

export const SMALL_SEA: Sea = { size: { rows: 6, columns: 6 }, ships: [4, 3, 2], apart: false };

/** A small sea, a wide one and a tall one, under both rules about touching. */
export const OTHER_SEAS: readonly Sea[] = [
  SMALL_SEA,
  { size: { rows: 5, columns: 8 }, ships: [5, 2, 2], apart: false },
  { size: { rows: 9, columns: 5 }, ships: [3, 3, 3], apart: false },
].flatMap((sea) => [sea, { ...sea, apart: true }]);

export const nameOf = ({ size, ships, apart }: Sea): string =>
  `${size.rows}x${size.columns} with ships of ${ships.join(', ')}${apart ? ', apart' : ''}`;

export type Shooter = (seen: Sightings) => Square;

/** The shots that sink a fleet. It throws if the shooter names an uncovered square. */
export function shotsToSink(shooter: Shooter, layout: Layout, sea: Sea): readonly Square[] {
  let seen = noSightings(sea);
  while (!isAllSunk(seen)) {
    const square = shooter(seen);
    if (seen.squares[square] !== COVERED) throw new Error(`Square ${square} is not covered.`);
    seen = afterShot(seen, square, layout);
  }
  return seen.shots;
}

export type Gunner = (seen: Sightings, shots: number) => readonly Square[];

/** What has been found after each salvo, until the fleet is sunk. It throws at a salvo that is not legal. */
export function salvosToSink(
  gunner: Gunner,
  layout: Layout,
  sea: Sea,
  sizeOf: (turn: number) => number,
): Sightings[] {
  const course: Sightings[] = [];
  for (let seen = noSightings(sea); !isAllSunk(seen); course.push(seen)) {
    const shots = Math.min(sizeOf(course.length), squaresShowing(seen, COVERED).length);
    const salvo = gunner(seen, shots);
    if (salvo.length !== shots) throw new Error(`The salvo has not ${shots} shots.`);
    for (const square of salvo) {
      if (seen.squares[square] !== COVERED) throw new Error(`Square ${square} is not covered.`);
      seen = afterShot(seen, square, layout);
    }
  }
  return course;
}

export const sightingsAfter = (shots: readonly Square[], layout: Layout, sea: Sea) =>
  shots.reduce((seen, square) => afterShot(seen, square, layout), noSightings(sea));

/**
 * An unfinished battle after aimless shots. Water and ships are shot at separate rates, which gives
 * many half-sunk ships at once.
 */
export function oddSightings(
  random: Random,
  layout: Layout,
  sea: Sea,
  leastWaterPercent = 0,
): Sightings {
  const [waterPercent, shipPercent] = [
    leastWaterPercent + random(101 - leastWaterPercent),
    random(90),
  ];
  const taken = layout.flat();
  const spared = taken[random(taken.length)];
  const count = squareCount(sea.size);
  const shots = drawDistinct(random, count, count).filter(
    (square) =>
      square !== spared && random(100) < (taken.includes(square) ? shipPercent : waterPercent),
  );
  return sightingsAfter(shots, layout, sea);
}

/** Any of the legal fleets that keep to the allowed squares. There must be one. */
export function layoutWithin(
  random: Random,
  sea: Sea,
  isAllowed: (row: number, column: number) => boolean,
): Layout {
  const choices = placesIn(sea).map((places) =>
    places.filter((hull) =>
      hull.every((at) => isAllowed(rowOf(sea.size, at), columnOf(sea.size, at))),
    ),
  );
  return randomLayout(sea, random, choices);
}

/** On the Classic sea. */
export const isEdge = (row: number, column: number): boolean =>
  row === 0 ||
  column === 0 ||
  row === CLASSIC_SEA.size.rows - 1 ||
  column === CLASSIC_SEA.size.columns - 1;
