import { columnOf, rowOf } from '../../../src/app/board/geometry';
import { Layout } from '../../../src/app/games/battleship/rules';
import {
  classicSea,
  isEdge,
} from '../../../src/app/games/battleship/versus/opponent/battles.testing';
import { placeFleet } from '../../../src/app/games/battleship/versus/opponent/place-fleet';
import { CLASSIC_SEA } from '../../../src/app/games/battleship/versus/sea';
import { mean } from '../measure';
import { report, withInterval } from '../report';
import { randomFleets, Run, seedsTo, shotsByDensity } from './battles';
import { commonestShare } from './variety';

const LEAST_SHOTS = 47;

const shipsOnEdge = (layout: Layout): number =>
  layout.filter((hull) =>
    hull.some((at) => isEdge(rowOf(CLASSIC_SEA.size, at), columnOf(CLASSIC_SEA.size, at))),
  ).length;

function reportVariety(name: string, layouts: readonly Layout[]): void {
  const counts = layouts.map(shipsOnEdge);
  report(`${name}, different`, `${new Set(layouts.map(String)).size} of ${layouts.length}`);
  report(`${name}, the most used square`, commonestShare(layouts.flat(2), layouts.length));
  report(
    `${name}, ships that reach an edge`,
    `${mean(counts).toFixed(1)}, the commonest count in ${commonestShare(counts, layouts.length)}`,
  );
}

export function measurePlacing({ fleets, apart, judge }: Run): void {
  const layouts = seedsTo(fleets).map((seed) => placeFleet('hard', seed, classicSea(apart)));
  const shots = layouts.map((layout) => shotsByDensity(layout, apart));
  judge(
    "Density against Hard's fleets",
    withInterval(shots),
    `${LEAST_SHOTS}`,
    mean(shots) >= LEAST_SHOTS,
  );
  reportVariety("Hard's fleets", layouts);
  reportVariety('Random fleets', randomFleets(fleets, apart));
}
