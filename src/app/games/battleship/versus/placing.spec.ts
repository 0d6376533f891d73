import fc from 'fast-check';
import { seededRandom } from '../../../core/random';
import { anySeed, expectAlways, same } from '../../../core/seeded.testing';
import { isLegal, placesIn, randomLayout } from './layouts';
import { fleetCode, readFleet } from './link';
import { classicSea } from './opponent/battles.testing';
import { carry, spreadOut, turn } from './placing';

describe('a fleet', () => {
  it('keeps a carried or turned ship whole, on the board and under the cursor', () => {
    expectAlways(fc.tuple(anySeed, fc.nat(4), fc.nat(99)), ([seed, ship, to]) => {
      const sea = classicSea(false);
      const hull = randomLayout(sea, seededRandom(seed))[ship];
      const carried = carry(sea.size, { ship, hull, grip: hull[seed % hull.length] }, to);
      return [carried, turn(sea.size, carried)].every(
        (held) =>
          held.hull.includes(to) && placesIn(sea)[ship].some((place) => same(place, held.hull)),
      );
    });
  });

  it('can always be spread out so that no ships touch', () => {
    expectAlways(anySeed, (seed) => {
      const random = seededRandom(seed);
      return isLegal(
        classicSea(true),
        spreadOut(classicSea(true), randomLayout(classicSea(false), random), random),
      );
    });
  });

  it('is read back as it was written, and not if it breaks a rule', () => {
    expectAlways(anySeed, (seed) => {
      const fleet = randomLayout(classicSea(false), seededRandom(seed));
      return same(readFleet(fleetCode(fleet)), fleet);
    });
    for (const code of ['', '0a-20a-40a-60a', '0a-0d-40a-60a-80a', '9a-20a-40a-60a-80a']) {
      expect(readFleet(code)).withContext(code).toBeNull();
    }
    expect(readFleet('0a-10a-40a-60a-80a', true)).toBeNull();
  });
});
