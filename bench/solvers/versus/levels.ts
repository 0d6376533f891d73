import { classicSea } from '../../../src/app/games/battleship/versus/opponent/battles.testing';
import { nextShot } from '../../../src/app/games/battleship/versus/opponent/opponent';
import { noSightings } from '../../../src/app/games/battleship/versus/sightings';
import { mean } from '../measure';
import { report, withInterval } from '../report';
import { minus, randomFleets, Run, seedsTo, shotsBy, shotsByDensity } from './battles';
import { commonestShare } from './variety';

const BANDS = [
  { level: 'easy', name: 'Easy', least: 66, most: 75 },
  { level: 'medium', name: 'Medium', least: 50, most: 56 },
] as const;
const LEAST_GAIN = 0.5;

/** Returns Hard's mean, which the other figures are set beside. */
export function measureLevels({ fleets, apart, judge }: Run): number {
  const layouts = randomFleets(fleets, apart);
  for (const { level, name, least, most } of BANDS) {
    const shots = layouts.map((layout, game) => shotsBy(level, game, layout, apart));
    judge(
      name,
      withInterval(shots),
      `${least} to ${most}`,
      mean(shots) >= least && mean(shots) <= most,
    );
  }
  const density = layouts.map((layout) => shotsByDensity(layout, apart));
  report('Placement density', withInterval(density));
  const hard = layouts.map((layout, game) => shotsBy('hard', game, layout, apart));
  report('Hard', withInterval(hard));
  const gains = minus(density, hard);
  judge(
    'Density minus Hard, paired',
    withInterval(gains),
    `${LEAST_GAIN}`,
    mean(gains) >= LEAST_GAIN,
  );

  const openings = seedsTo(fleets).map((seed) =>
    nextShot({ level: 'hard', seed, seen: noSightings(classicSea(apart)), habits: [] }),
  );
  report(
    "Hard's first shot",
    `${new Set(openings).size} squares, the commonest in ${commonestShare(openings, fleets)}`,
  );
  return mean(hard);
}
