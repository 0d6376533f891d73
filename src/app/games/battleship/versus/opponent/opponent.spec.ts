import { range } from '../../../../board/geometry';
import { seededRandom } from '../../../../core/random';
import { COVERED } from '../../chart';
import type { Layout } from '../../rules';
import { isLegal, placesIn, randomLayout } from '../layouts';
import { noSightings } from '../sightings';
import {
  classicSea,
  nameOf,
  oddSightings,
  OTHER_SEAS,
  shotsToSink,
  sightingsAfter,
} from './battles.testing';
import { Level, nextShot } from './opponent';

const LEVELS: readonly Level[] = ['easy', 'medium', 'hard'];

const battle = (
  level: Level,
  seed: number,
  layout: Layout,
  apart: boolean,
  habits: readonly Layout[] = [],
) => shotsToSink((seen) => nextShot({ level, seed, seen, habits }), layout, classicSea(apart));

/** Another fleet that answers the shots in the same way, with one ship moved. */
function lookAlike(layout: Layout, shots: readonly number[], apart: boolean): Layout | undefined {
  const answers = (fleet: Layout) =>
    String(sightingsAfter(shots, fleet, classicSea(apart)).squares);
  return placesIn(classicSea(apart))
    .flatMap((places, ship) =>
      places
        .filter((hull) => String(hull) !== String(layout[ship]))
        .map((hull) => layout.map((other, at) => (at === ship ? hull : other))),
    )
    .find((fleet) => isLegal(classicSea(apart), fleet) && answers(fleet) === answers(layout));
}

describe('nextShot', () => {
  for (const apart of [false, true]) {
    describe(apart ? 'when ships may not touch' : 'when ships may touch', () => {
      it('fires the same shots at two fleets that give the same answers', () => {
        let pairs = 0;
        for (const level of LEVELS) {
          for (const seed of range(10)) {
            const random = seededRandom(seed);
            const [layout, ...habits] = range(3).map(() => randomLayout(classicSea(apart), random));
            const shots = battle(level, seed, layout, apart, habits).slice(0, 10 + random(20));
            const other = lookAlike(layout, shots, apart);
            if (!other) continue;
            pairs++;
            expect(battle(level, seed, other, apart, habits).slice(0, shots.length)).toEqual(shots);
          }
        }
        expect(pairs).toBeGreaterThan(25);
      });

      it('names a covered square after any shots', () => {
        const random = seededRandom(1);
        for (const seed of range(100)) {
          const [layout, ...habits] = range(1 + random(4)).map(() =>
            randomLayout(classicSea(apart), random),
          );
          const seen = oddSightings(random, layout, classicSea(apart));
          for (const level of LEVELS)
            expect(seen.squares[nextShot({ level, seed, seen, habits })]).toBe(COVERED);
        }
      });

      it('needs fewer shots at each level', () => {
        const games = range(60);
        const [easy, medium, hard] = LEVELS.map(
          (level) =>
            games.flatMap((seed) =>
              battle(level, seed + 100, randomLayout(classicSea(apart), seededRandom(seed)), apart),
            ).length / games.length,
        );
        expect(easy).toBeGreaterThan(medium + 8);
        expect(medium).toBeGreaterThan(hard + 3);
      });
    });
  }

  for (const sea of OTHER_SEAS) {
    it(`sinks fleets on ${nameOf(sea)}, in fewer shots at each level`, () => {
      const [easy, medium, hard] = LEVELS.map(
        (level) =>
          range(200).flatMap((seed) => {
            const random = seededRandom(seed);
            const [layout, ...habits] = range(seed % 10 === 0 ? 4 : 1).map(() =>
              randomLayout(sea, random),
            );
            return shotsToSink(
              (seen) => nextShot({ level, seed: seed + 100, seen, habits }),
              layout,
              sea,
            );
          }).length,
      );
      expect(easy).toBeGreaterThan(medium);
      expect(medium).toBeGreaterThan(hard);
    });
  }

  it("varies Hard's opening with the seed", () => {
    const openings = range(100).map((seed) =>
      nextShot({ level: 'hard', seed, seen: noSightings(classicSea(false)), habits: [] }),
    );
    expect(new Set(openings).size).toBeGreaterThan(10);
  });

  it('extends a line of hits at Medium and Hard', () => {
    const layout = [
      [42, 43, 44, 45, 46],
      [0, 1, 2, 3],
      [90, 91, 92],
      [97, 98, 99],
      [8, 9],
    ];
    const seen = sightingsAfter([43, 44, 45], layout, classicSea(false));
    for (const seed of range(20)) {
      expect([42, 46]).toContain(nextShot({ level: 'medium', seed, seen, habits: [] }));
      expect([42, 46]).toContain(nextShot({ level: 'hard', seed, seen, habits: [] }));
    }
  });

  it('uses past fleets at Hard alone', () => {
    const layout = randomLayout(classicSea(false), seededRandom(1));
    const isMovedByHabits = (level: Level) =>
      String(battle(level, 1, layout, false, [layout, layout])) !==
      String(battle(level, 1, layout, false));
    expect(LEVELS.filter(isMovedByHabits)).toEqual(['hard']);
  });
});
