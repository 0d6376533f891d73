import { range } from '../../../../board/geometry';
import { seededRandom } from '../../../../core/random';
import { COVERED, WATER } from '../../chart';
import type { Layout } from '../../rules';
import { clash, placesIn, randomLayout } from '../layouts';
import { HIT, isSunk, noSightings, Sightings } from '../sightings';
import { adviseShot } from './advice';
import {
  classicSea,
  nameOf,
  oddSightings,
  OTHER_SEAS,
  shotsToSink,
  sightingsAfter,
} from './battles.testing';

/** Plain enumeration, which shares no code with the advice. */
function oddsByBruteForce(seen: Sightings): number[] {
  const { squares, sea } = seen;
  const fits = (hull: readonly number[], ship: number) =>
    isSunk(seen, ship)
      ? hull.every((at) => squares[at] === ship)
      : hull.every((at) => [COVERED, HIT].includes(squares[at])) &&
        hull.some((at) => squares[at] === COVERED);
  const fleets = placesIn(sea)
    .reduce<Layout[]>(
      (begun, places, ship) => {
        const hulls = places.filter((hull) => fits(hull, ship));
        return begun.flatMap((fleet) =>
          hulls
            .filter((hull) => fleet.every((other) => !clash(sea.size, hull, other, sea.apart)))
            .map((hull) => [...fleet, hull]),
        );
      },
      [[]],
    )
    .map((fleet) => fleet.flat())
    .filter((taken) => squares.every((shown, at) => shown !== HIT || taken.includes(at)));
  return squares.map((shown, at) =>
    shown === COVERED ? fleets.filter((taken) => taken.includes(at)).length / fleets.length : 0,
  );
}

const LAYOUT = [
  [42, 43, 44, 45, 46],
  [0, 1, 2, 3],
  [90, 91, 92],
  [97, 98, 99],
  [8, 9],
];

describe('adviseShot', () => {
  for (const apart of [false, true]) {
    describe(apart ? 'when ships may not touch' : 'when ships may touch', () => {
      it('counts the same odds as brute force', () => {
        const random = seededRandom(1);
        for (let game = 0; game < 30; game++) {
          const seen = oddSightings(
            random,
            randomLayout(classicSea(apart), random),
            classicSea(apart),
            75,
          );
          expect(adviseShot(seen)).toEqual(
            jasmine.objectContaining({ odds: oddsByBruteForce(seen), exact: true }),
          );
        }
      });

      it('is never sure of something false, and names a square that could be a hit', () => {
        const random = seededRandom(2);
        for (let game = 0; game < 30; game++) {
          const layout = randomLayout(classicSea(apart), random);
          const seen = oddSightings(random, layout, classicSea(apart));
          const { square, odds } = adviseShot(seen);
          const left = layout.flat().filter((at) => seen.squares[at] === COVERED);
          expect(left.filter((at) => !(odds[at] > 0))).toEqual([]);
          expect(range(100).filter((at) => odds[at] >= 1 && !left.includes(at))).toEqual([]);
          expect(odds.reduce((sum, chance) => sum + chance)).toBeCloseTo(left.length, 1);
          expect(seen.squares[square]).toBe(COVERED);
          expect(odds[square]).toBeGreaterThan(0);
        }
      });

      it('estimates the odds of an empty board as random fleets bear out', () => {
        const random = seededRandom(3);
        const fleets = 3000;
        const counts = range(100).map(() => 0);
        for (const at of range(fleets).flatMap(() =>
          randomLayout(classicSea(apart), random).flat(),
        ))
          counts[at]++;
        const advice = adviseShot(noSightings(classicSea(apart)));
        expect(advice.exact).toBeFalse();
        expect(
          Math.max(...counts.map((count, at) => Math.abs(count / fleets - advice.odds[at]))),
        ).toBeLessThan(0.04);
        expect(adviseShot(noSightings(classicSea(apart)))).toEqual(advice);
      });
    });
  }

  for (const sea of OTHER_SEAS) {
    it(`counts the same odds as brute force on ${nameOf(sea)}`, () => {
      const random = seededRandom(4);
      for (let game = 0; game < 10; game++) {
        const seen = oddSightings(random, randomLayout(sea, random), sea, 30);
        expect(adviseShot(seen)).toEqual(
          jasmine.objectContaining({ odds: oddsByBruteForce(seen), exact: true }),
        );
      }
    });

    it(`sinks a fleet on ${nameOf(sea)}, and never names sure water`, () => {
      const hint = (seen: Sightings) => {
        const { square, odds } = adviseShot(seen);
        expect(odds[square]).toBeGreaterThan(0);
        return square;
      };
      expect(shotsToSink(hint, randomLayout(sea, seededRandom(5)), sea).length).toBeLessThan(30);
    });
  }

  it('knows a sure hit and sure water even when the other odds are estimated', () => {
    const seen = sightingsAfter([0, 10, 70, 61, 50], LAYOUT, classicSea(false));
    expect([seen.squares[0], seen.squares[10]]).toEqual([HIT, WATER]);
    const { square, odds, exact } = adviseShot(seen);
    expect([square, odds[1], odds[60], exact]).toEqual([1, 1, 0, false]);
  });

  it('rules out the corners of a hit only when ships may not touch', () => {
    const cornerOdds = (apart: boolean) =>
      adviseShot(sightingsAfter([44], LAYOUT, classicSea(apart))).odds[33];
    expect(cornerOdds(true)).toBe(0);
    expect(cornerOdds(false)).toBeGreaterThan(0);
  });
});
