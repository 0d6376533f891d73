import { range } from '../../../../board/geometry';
import { seededRandom } from '../../../../core/random';
import { COVERED } from '../../chart';
import { SEA_NAMES, termsOf } from '../house-rules';
import { randomLayout } from '../layouts';
import { adviseShot } from './advice';
import { oddSightings, salvosToSink, sightingsAfter, SMALL_SEA } from './battles.testing';
import { chancesBySquare } from './beliefs';
import { beliefsAbout } from './counted-beliefs';
import { oddsOf } from './odds';
import { nextVolley } from './opponent';
import { squaresShowing } from './squares';
import { anywhere } from './styles';

const LEVELS = ['easy', 'medium', 'hard'] as const;
const gunner = (level, seed: number) => (seen, shots: number) =>
  nextVolley({ level, seed, seen, shots, habits: [] });

describe('a salvo', () => {
  for (const name of SEA_NAMES) {
    for (const apart of [false, true]) {
      const { sea } = termsOf({ sea: name, turns: 'salvo', apart });
      const rules = `on the ${name} sea${apart ? ', apart' : ''}`;

      it(`sinks a fleet sooner at each level, ${rules}`, () => {
        const [easy, medium, hard] = LEVELS.map((level) =>
          range(20).reduce((turns, seed) => {
            const layout = randomLayout(sea, seededRandom(seed));
            return turns + salvosToSink(gunner(level, 100 + seed), layout, sea, () => 3).length;
          }, 0),
        );
        expect(easy).toBeGreaterThan(medium);
        expect(medium).toBeGreaterThan(hard);
      });

      it(`is whole and legal however little is left, ${rules}`, () => {
        const random = seededRandom(1);
        for (const seed of range(12)) {
          const seen = oddSightings(random, randomLayout(sea, random), sea, 90);
          const shots = Math.min(sea.ships.length, squaresShowing(seen, COVERED).length);
          const salvos = LEVELS.map((level) => gunner(level, seed)(seen, shots));
          for (const salvo of [...salvos, adviseShot(seen, shots).salvo])
            expect(new Set(salvo.filter((at) => seen.squares[at] === COVERED)).size).toBe(shots);
        }
      });
    }
  }

  const layout = [
    [0, 1, 2, 3],
    [12, 13, 14],
    [24, 25],
  ];

  it('finishes at once a ship whose place is certain', () => {
    const seen = sightingsAfter([0, 1, 6, 7], layout, { ...SMALL_SEA, ships: [4] });
    expect(gunner('hard', 1)(seen, 2).sort()).toEqual([2, 3]);
  });

  it('is the same against two fleets that have given the same answers', () => {
    const twin = [layout[0], [17, 23, 29], [33, 34]];
    const [one, other] = [layout, twin].map((fleet) =>
      sightingsAfter([1, 8, 21], fleet, SMALL_SEA),
    );
    for (const level of LEVELS)
      expect(gunner(level, 7)(one, 3)).toEqual(gunner(level, 7)(other, 3));
  });
});

describe('what Hard believes of a Small sea where ships may not touch', () => {
  it('is the exact odds', () => {
    const [sea, random] = [{ ...SMALL_SEA, apart: true }, seededRandom(2)];
    for (let position = 0; position < 20; position++) {
      const seen = oddSightings(random, randomLayout(sea, random), sea);
      const chances = chancesBySquare(sea.size, beliefsAbout(seen, [anywhere(sea)]));
      const { odds } = oddsOf(seen);
      for (const at of squaresShowing(seen, COVERED)) expect(chances[at]).toBeCloseTo(odds[at], 9);
    }
  });
});
