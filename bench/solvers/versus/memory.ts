import { range } from '../../../src/app/board/geometry';
import { MAX_SEED, Random, seededRandom } from '../../../src/app/core/random';
import { Layout } from '../../../src/app/games/battleship/rules';
import { randomLayout } from '../../../src/app/games/battleship/versus/layouts';
import {
  classicSea,
  isEdge,
  layoutWithin,
} from '../../../src/app/games/battleship/versus/opponent/battles.testing';
import { placeFleet } from '../../../src/app/games/battleship/versus/opponent/place-fleet';
import { mean } from '../measure';
import { report, withInterval } from '../report';
import { minus, Run, seedsTo, shotsBy } from './battles';

/** Makes one player, who then places a fleet for each battle. */
type Placer = (random: Random, apart: boolean) => () => Layout;

const anywhere: Placer = (random, apart) => () => randomLayout(classicSea(apart), random);
const edges: Placer = (random, apart) => () => layoutWithin(random, classicSea(apart), isEdge);
const likeHard: Placer = (random, apart) => () =>
  placeFleet('hard', random(MAX_SEED), classicSea(apart));

/** Ships that may not touch need a larger box. */
const boxSide = (apart: boolean) => (apart ? 7 : 6);

function inBox(random: Random, apart: boolean, top: number, left: number): Layout {
  const isWithin = (line: number, first: number) => line >= first && line < first + boxSide(apart);
  return layoutWithin(
    random,
    classicSea(apart),
    (row, column) => isWithin(row, top) && isWithin(column, left),
  );
}

const middle: Placer = (random, apart) => () => inBox(random, apart, 2, 2);
const clustered: Placer = (random, apart) => () =>
  inBox(random, apart, random(11 - boxSide(apart)), random(11 - boxSide(apart)));

const corner: Placer = (random, apart) => {
  const [top, left] = range(2).map(() => random(2) * (10 - boxSide(apart)));
  return () => inBox(random, apart, top, left);
};

const same: Placer = (random, apart) => {
  const layout = randomLayout(classicSea(apart), random);
  return () => layout;
};

const alternating: Placer = (random, apart) => {
  let battle = random(2);
  return () => (battle++ % 2 === 0 ? edges : middle)(random, apart)();
};

/** Without `then`, the player keeps the habit. */
const PLAYERS: readonly { name: string; battles: number; habit: Placer; then?: Placer }[] = [
  { name: 'Edges', battles: 5, habit: edges },
  { name: 'One corner', battles: 5, habit: corner },
  { name: 'Clustered anywhere', battles: 5, habit: clustered },
  { name: 'The same fleet', battles: 5, habit: same },
  { name: 'Random', battles: 20, habit: anywhere },
  { name: "Hard's own fleets", battles: 20, habit: likeHard },
  { name: 'Edges, then the middle', battles: 5, habit: edges, then: middle },
  { name: 'The middle, then edges', battles: 5, habit: middle, then: edges },
  { name: 'Edges and middle in turn', battles: 5, habit: alternating },
  { name: 'The same fleet, then random', battles: 5, habit: same, then: anywhere },
];

export function measureMemory({ fleets, apart, judge }: Run, againstRandom: number): void {
  const games = Math.max(2, Math.round(fleets / 20));
  console.log(
    `  Hard's memory, ${games} players of each kind: without it, with it, and the paired change`,
  );
  for (const { name, battles, habit, then } of PLAYERS) {
    const results = seedsTo(games).map((seed) => {
      const random = seededRandom(seed);
      const place = habit(random, apart);
      const past = range(battles).map(place);
      const layout = (then?.(random, apart) ?? place)();
      return [[], past].map((habits) => shotsBy('hard', seed, layout, apart, habits));
    });
    const [without, remembering] = range(2).map((side) => results.map((pair) => pair[side]));
    const means = [without, remembering].map((shots) => mean(shots).toFixed(1)).join(', ');
    const [label, figure] = [
      `${name}, after ${battles}`,
      `${means}, ${withInterval(minus(remembering, without))}`,
    ];
    if (habit !== edges || then) report(label, figure);
    else judge(label, figure, againstRandom.toFixed(1), mean(remembering) <= againstRandom);
  }
}
