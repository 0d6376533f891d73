import fc from 'fast-check';
import { squareCount } from '../../../board/geometry';
import { seededRandom } from '../../../core/random';
import { anySeed, expectAlways, same } from '../../../core/seeded.testing';
import { isLegal, placesIn, randomLayout } from './layouts';
import { fleetCode, readFleet } from './fleet-code';
import { classicSea, OTHER_SEAS } from './opponent/battles.testing';
import { carry, drag, spreadOut, turn } from './placing';

const anySea = fc.constantFrom(classicSea(false), ...OTHER_SEAS);

describe('a fleet', () => {
  it('keeps a carried or turned ship whole, on the board and under the cursor', () => {
    expectAlways(fc.tuple(anySea, anySeed, fc.nat(4), fc.nat(99)), ([sea, seed, nth, square]) => {
      const [ship, to] = [nth % sea.ships.length, square % squareCount(sea.size)];
      const hull = randomLayout(sea, seededRandom(seed))[ship];
      const carried = carry(sea.size, { ship, hull, grip: hull[seed % hull.length] }, to);
      return [carried, turn(sea.size, carried)].every(
        (held) =>
          held.hull.includes(to) && placesIn(sea)[ship].some((place) => same(place, held.hull)),
      );
    });
  });

  it('keeps a dragged ship by the same part, so that a drag there and back moves nothing', () => {
    expectAlways(fc.tuple(anySea, anySeed, fc.nat(4), fc.nat(99)), ([sea, seed, nth, square]) => {
      const [ship, to] = [nth % sea.ships.length, square % squareCount(sea.size)];
      const hull = randomLayout(sea, seededRandom(seed))[ship];
      const held = { ship, hull, grip: hull[seed % hull.length] };
      return same(drag(sea.size, drag(sea.size, held, to), held.grip), held);
    });
  });

  it('can always be spread out so that no ships touch', () => {
    expectAlways(fc.tuple(anySea, anySeed), ([sea, seed]) => {
      const [random, apart] = [seededRandom(seed), { ...sea, apart: true }];
      return isLegal(apart, spreadOut(apart, randomLayout(sea, random), random));
    });
  });

  it('is legal only with one real hull for each ship, clear of the others', () => {
    const sea = { size: { rows: 5, columns: 6 }, ships: [3, 2], apart: false };
    const beside = (...hull: number[]) => [[0, 1, 2], hull];
    expect(isLegal(sea, beside(9, 15))).toBeTrue();
    expect(isLegal({ ...sea, apart: true }, beside(9, 15))).toBeFalse();
    const broken = {
      overlapping: beside(2, 8),
      'around the edge': beside(11, 12),
      'off the board': beside(29, 35),
      'with a gap': beside(12, 14),
      'too long': beside(12, 13, 14),
      empty: beside(),
      'a ship short': [[0, 1, 2]],
      'a ship over': [...beside(9, 15), [24, 25]],
    };
    for (const [fault, layout] of Object.entries(broken))
      expect(isLegal(sea, layout)).withContext(fault).toBeFalse();
  });

  it('is read back as it was written, and not if it breaks a rule', () => {
    expectAlways(anySeed, (seed) => {
      const fleet = randomLayout(classicSea(false), seededRandom(seed));
      return same(readFleet(classicSea(false), fleetCode(fleet)), fleet);
    });
    for (const code of ['', '0a-20a-40a-60a', '0a-0d-40a-60a-80a', '9a-20a-40a-60a-80a']) {
      expect(readFleet(classicSea(false), code))
        .withContext(code)
        .toBeNull();
    }
    expect(readFleet(classicSea(true), '0a-10a-40a-60a-80a')).toBeNull();
  });
});
