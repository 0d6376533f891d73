import { columnOf, range, rowOf } from '../../../../board/geometry';
import { isLegal } from '../layouts';
import { CLASSIC_SEA } from '../sea';
import { classicSea, isEdge, nameOf, OTHER_SEAS } from './battles.testing';
import { Level } from './opponent';
import { placeFleet } from './place-fleet';

const fleetsOf = (level: Level, apart: boolean) =>
  range(200).map((seed) => placeFleet(level, seed, classicSea(apart)));

describe('placeFleet', () => {
  for (const apart of [false, true]) {
    it(`gives each seed a legal fleet of its own, when ships may ${apart ? 'not ' : ''}touch`, () => {
      for (const level of ['easy', 'medium', 'hard'] as const) {
        const fleets = fleetsOf(level, apart);
        expect(fleets.every((fleet) => isLegal(classicSea(apart), fleet))).toBeTrue();
        expect(new Set(fleets.map(String)).size).toBe(fleets.length);
        expect(placeFleet(level, 7, classicSea(apart))).toEqual(fleets[7]);
      }
    });
  }

  it('gives legal fleets on other seas', () => {
    for (const sea of OTHER_SEAS) {
      const fleets = range(20).map((seed) => placeFleet('hard', seed, sea));
      expect(fleets.filter((fleet) => !isLegal(sea, fleet)))
        .withContext(nameOf(sea))
        .toEqual([]);
    }
  });

  it('leans toward the edges at Hard, and still uses every square', () => {
    const onEdges = (level: Level) =>
      fleetsOf(level, false)
        .flat(2)
        .filter((at) => isEdge(rowOf(CLASSIC_SEA.size, at), columnOf(CLASSIC_SEA.size, at))).length;
    expect(onEdges('hard')).toBeGreaterThan(1.2 * onEdges('easy'));
    expect(new Set(fleetsOf('hard', false).flat(2)).size).toBe(100);
  });
});
