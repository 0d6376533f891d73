import { range } from '../../../../board/geometry';
import { seededRandom } from '../../../../core/random';
import type { Layout } from '../../rules';
import { randomLayout } from '../layouts';
import { CLASSIC_SEA } from '../sea';
import { isEdge, layoutWithin, nameOf, OTHER_SEAS, shotsToSink } from './battles.testing';
import { stylesAfter } from './memory';
import { nextShot } from './opponent';
import { placesByShip } from './places';

const shotsAt = (layout: Layout, habits: readonly Layout[]) =>
  shotsToSink((seen) => nextShot({ level: 'hard', seed: 1, seen, habits }), layout, CLASSIC_SEA)
    .length;

function meanOf(games: number, play: () => number): number {
  return range(games).reduce((sum) => sum + play(), 0) / games;
}

describe("Hard's memory", () => {
  it('expects styles whose chances add up to 1, and rules out no place', () => {
    const random = seededRandom(1);
    const styles = stylesAfter(
      CLASSIC_SEA,
      range(20).map(() => layoutWithin(random, CLASSIC_SEA, isEdge)),
    );
    expect(styles.reduce((sum, { weight }) => sum + weight, 0)).toBeCloseTo(1, 9);
    for (const { chanceOf } of styles) {
      for (const chances of placesByShip(CLASSIC_SEA).map((places) => places.map(chanceOf))) {
        expect(chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 9);
        expect(Math.min(...chances)).toBeGreaterThan(0);
      }
    }
  });

  it('sinks fleets along the edges quickly after five of them', () => {
    const random = seededRandom(2);
    const alongEdges = () => layoutWithin(random, CLASSIC_SEA, isEdge);
    expect(meanOf(10, () => shotsAt(alongEdges(), range(5).map(alongEdges)))).toBeLessThan(36);
  });

  it('hardly misses a fleet that it has met twice, whichever way its ships are listed', () => {
    const layout = randomLayout(CLASSIC_SEA, seededRandom(3));
    const backward = layout.map((hull) => [...hull].reverse());
    expect(shotsAt(layout, [backward, backward])).toBeLessThan(22);
  });

  for (const sea of OTHER_SEAS) {
    it(`learns a liking for the edges of ${nameOf(sea)}`, () => {
      const random = seededRandom(5);
      const { rows, columns } = sea.size;
      const alongEdges = () =>
        layoutWithin(
          random,
          sea,
          (row, column) => row % (rows - 1) === 0 || column % (columns - 1) === 0,
        );
      const [past, fleets] = [range(8).map(alongEdges), range(15).map(alongEdges)];
      const shotsAfter = (habits: readonly Layout[]) =>
        fleets.flatMap((fleet, seed) =>
          shotsToSink((seen) => nextShot({ level: 'hard', seed, seen, habits }), fleet, sea),
        ).length;
      expect(shotsAfter(past)).toBeLessThan(0.9 * shotsAfter([]));
    });
  }

  it('gives up a habit within the battle in which the player drops it', () => {
    const random = seededRandom(4);
    const habits = range(20).map(() => layoutWithin(random, CLASSIC_SEA, isEdge));
    const inMiddle = () => layoutWithin(random, CLASSIC_SEA, (row, column) => !isEdge(row, column));
    expect(meanOf(10, () => shotsAt(inMiddle(), habits))).toBeLessThan(55);
  });
});
