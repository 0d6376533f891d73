import { coveredChart } from '../../chart';
import { layoutOf } from '../../rules';
import { playOut } from '../../solver/charts.testing';
import { hintFor } from '../../solver/coach';
import { adviseShot } from './advice';
import { classicSea, shotsToSink } from './battles.testing';
import { nextShot } from './opponent';
import { placeFleet } from './place-fleet';

/** As release 323afac played them. A saved battle goes on with the same shots: never change these. */
const BATTLES = [
  {
    apart: false,
    fleet: `51 52 53 54 55 36 37 38 39 81 82 83 49 59 69 98 99`,
    easy: `57 77 31 85 86 71 12 14 69 46 59 58 49 97 7 13 16 37 27 36 96 70 35 74 8 39
      81 10 67 41 44 55 80 92 62 9 25 18 54 65 53 51 38 56 21 45 63 98 89 64 61 52
      99 34 91 82 50 72 83`,
    medium: `5 92 29 50 12 30 56 98 88 99 38 48 39 37 36 25 10 27 54 53 52 51 55 76 23 63
      21 41 67 87 14 1 96 3 7 90 78 9 16 70 45 43 94 47 89 83 73 84 93 82 81 65 69
      59 79 49`,
    hard: `73 62 57 68 46 35 24 84 13 51 41 53 52 54 55 22 17 28 77 66 6 33 95 39 49 59
      69 37 38 36 11 88 82 81 80 83 75 86 15 26 19 64 8 44 4 97 2 60 71 20 31 0 40
      42 48 79 99 98`,
    remembering: `73 82 84 62 81 80 83 55 57 65 54 53 52 56 51 68 17 28 6 13 24 40 35 31 39 49
      59 69 19 37 36 38 15 22 11 20 33 88 77 86 8 60 4 2 71 95 97 26 42 44 75 0 91
      93 99 89 98`,
    hints: `24 35 46 57 13 68 42 53 63 54 52 51 55 77 86 82 83 84 81 75 31 22 17 28 66 6
      39 49 59 69 37 38 36 33 15 11 88 26 44 4 2 8 19 20 40 95 97 60 71 0 48 62 64
      73 79 99 89 98`,
  },
  {
    apart: true,
    fleet: `61 62 63 64 65 57 67 77 87 7 8 9 69 79 89 82 83`,
    easy: `57 58 56 47 86 67 12 14 66 45 68 77 87 97 7 13 16 36 17 6 96 71 8 74 10 38
      81 15 69 40 43 54 59 92 62 11 28 21 79 61 89 50 9 72 25 44 63 98 88 60 73 52
      53 37 51 64 49 65 33 18 90 26 1 27 24 0 84 91 4 46 75 34 41 35 2 19 83 31 70
      42 3 93 82`,
    medium: `5 92 29 50 12 30 56 98 45 72 65 75 66 64 63 62 61 78 89 88 79 69 38 90 32 96
      43 14 47 49 83 82 3 85 41 9 8 7 1 10 25 21 27 67 77 57 87`,
    hard: `73 62 64 63 61 60 65 47 38 27 16 25 34 87 86 77 67 57 23 12 21 32 43 14 5 29
      18 92 83 82 2 20 59 89 79 69 7 8 9`,
    remembering: `44 55 66 33 22 77 57 67 87 11 62 82 72 83 61 63 64 60 65 25 14 17 39 36 6 3
      28 41 30 69 59 79 89 0 9 19 7 8`,
    hints: `24 35 46 57 77 67 47 87 13 22 31 42 53 64 62 63 61 60 65 26 17 33 28 39 15 4
      20 11 2 6 82 81 83 69 59 79 89 9 7 8`,
  },
];
const SOLO_HINTS = `34 43 25 27 26 28 24 52 61 76 67 85 58 49 94 70 50 71 72 73 74 55 46 12 21
  32 3 1 5 23 2 4 41 78 87 89 97 77 69 10 30 63 54 65 83 92 81 16 7 18 38 47
  14 56 90 96 98 9 29 36 45 35 44`;

const squaresIn = (text: string) => text.split(/\s+/).map(Number);

describe('the Classic sea, as released', () => {
  for (const frozen of BATTLES) {
    describe(frozen.apart ? 'when ships may not touch' : 'when ships may touch', () => {
      const sea = classicSea(frozen.apart);
      const [fleet, ...past] = [1, 2, 3, 4, 5, 6].map((seed) => placeFleet('hard', seed, sea));

      it("gives Hard's seed the same fleet", () => {
        expect(fleet.flat()).toEqual(squaresIn(frozen.fleet));
      });

      for (const level of ['easy', 'medium', 'hard'] as const) {
        it(`draws the same shots at ${level}`, () => {
          const shots = shotsToSink(
            (seen) => nextShot({ level, seed: 7, seen, habits: [] }),
            fleet,
            sea,
          );
          expect(shots).toEqual(squaresIn(frozen[level]));
        });
      }

      it('draws the same shots after past fleets', () => {
        const shots = shotsToSink(
          (seen) => nextShot({ level: 'hard', seed: 7, seen, habits: past }),
          fleet,
          sea,
        );
        expect(shots).toEqual(squaresIn(frozen.remembering));
      });

      it('gets the same hints', () => {
        const shots = shotsToSink((seen) => adviseShot(seen).square, fleet, sea);
        expect(shots).toEqual(squaresIn(frozen.hints));
      });
    });
  }

  it('gets the same solo hints', () => {
    const game = {
      layout: layoutOf({ fleet: 'classic', seed: 1 }),
      chart: coveredChart('classic'),
    };
    expect(playOut(game, hintFor)).toEqual(squaresIn(SOLO_HINTS));
  });
});
