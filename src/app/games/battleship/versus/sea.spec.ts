import { nameOf, OTHER_SEAS, SMALL_SEA } from './opponent/battles.testing';
import { CLASSIC_SEA, isSea, perSea } from './sea';

describe('a sea', () => {
  it('may be small, oblong, or hold a single ship', () => {
    const seas = [CLASSIC_SEA, { ...CLASSIC_SEA, apart: true, ships: [2] }, ...OTHER_SEAS];
    for (const sea of seas) expect(isSea(sea)).withContext(nameOf(sea)).toBeTrue();
  });

  it('is refused if it is damaged, or cannot be played', () => {
    const changes = [
      ...[null, { rows: 10 }, { rows: 4, columns: 10 }, { rows: 10, columns: 11 }].map((size) => ({
        size,
      })),
      ...['54', [], [6], [1], [2.5], ['3'], [2, 3], [2, 2, 2, 2, 2, 2]].map((ships) => ({ ships })),
      { apart: 'true' },
    ];
    for (const data of [null, [], ...changes.map((change) => ({ ...CLASSIC_SEA, ...change }))])
      expect(isSea(data)).withContext(JSON.stringify(data)).toBeFalse();
  });

  it('is too crowded sooner when ships may not touch', () => {
    const crowded = { ...SMALL_SEA, ships: CLASSIC_SEA.ships };
    expect([isSea(crowded), isSea({ ...crowded, apart: true })]).toEqual([true, false]);
  });

  it('shares its tables with its copies, and with no other size or fleet', () => {
    const tableOf = perSea(({ size, ships }) => ({ size, ships }));
    expect(tableOf(structuredClone(SMALL_SEA))).toBe(tableOf(SMALL_SEA));
    for (const sea of [...OTHER_SEAS, { ...SMALL_SEA, ships: [2] }])
      expect(tableOf(sea)).toEqual({ size: sea.size, ships: sea.ships });
  });
});
