import { seededRandom } from '../../../src/app/core/random';
import { WATER } from '../../../src/app/games/battleship/chart';
import {
  HouseRules,
  SEA_NAMES,
  termsOf,
} from '../../../src/app/games/battleship/versus/house-rules';
import { randomLayout } from '../../../src/app/games/battleship/versus/layouts';
import {
  Gunner,
  salvosToSink,
} from '../../../src/app/games/battleship/versus/opponent/battles.testing';
import { Level, nextVolley } from '../../../src/app/games/battleship/versus/opponent/opponent';
import { Sea } from '../../../src/app/games/battleship/versus/sea';
import { afloat, Sightings } from '../../../src/app/games/battleship/versus/sightings';
import { FULL_RUN_FLEETS } from '../classic';
import { mean } from '../measure';
import { report, reportAgainst, withInterval } from '../report';
import { minus, seedsTo } from './battles';
import { densestSalvo, densestSquares } from './density';

/** The levels differ by far more with salvos, so fewer fleets tell them apart. */
const SALVO_SHARE = 1 / 5;

/** Each player's turns against each fleet. */
type Turns = Record<Level | 'density', number[]>;

/**
 * A salvo shrinks as its own side loses ships. So that every player has the same shots to spend,
 * they are lost as placement density sinks another fleet, one shot short of a full salvo. The last stays.
 */
function salvoSizes(sea: Sea, seed: number): (turn: number) => number {
  const own = randomLayout(sea, seededRandom(2 * FULL_RUN_FLEETS + seed));
  const course = salvosToSink(densestSalvo, own, sea, () => sea.ships.length - 1);
  const sizes = [sea.ships.length, ...course.map((seen) => afloat(seen).length)];
  return (turn) => sizes.at(turn) || 1;
}

function battlesUnder(rules: HouseRules, fleets: number) {
  const { sea, turns } = termsOf(rules);
  const battles = seedsTo(fleets).map((seed) => ({
    layout: randomLayout(sea, seededRandom(seed)),
    sizeOf: turns === 'salvo' ? salvoSizes(sea, seed) : () => 1,
  }));
  /** Fights them all, and keeps only what `count` makes of each. */
  return <Count>(player: Level | Gunner, count: (course: Sightings[]) => Count): Count[] =>
    battles.map(({ layout, sizeOf }, game) => {
      const seed = FULL_RUN_FLEETS + game;
      const gunner: Gunner =
        typeof player === 'string'
          ? (seen, shots) => nextVolley({ level: player, seed, seen, shots, habits: [] })
          : player;
      return count(salvosToSink(gunner, layout, sea, sizeOf));
    });
}

function compare(rules: HouseRules, { easy, medium, hard, density }: Turns, isFull: boolean): void {
  const judge = isFull ? reportAgainst : report;
  const means = [easy, medium, hard, density].map(mean);
  const gains = minus(density, hard);
  const name = [rules.sea, rules.turns, ...(rules.apart ? ['apart'] : [])].join(', ');
  const figures = means.map((turns) => turns.toFixed(2)).join(' / ');
  judge(
    `${name}, ${hard.length} fleets`,
    figures,
    'in order',
    means[0] > means[1] && means[1] > means[2],
  );
  judge('  Density minus Hard, paired', withInterval(gains), '0', mean(gains) >= 0);
}

/** Where a hit fires again the shots are the same, and a turn ends only with a miss or the win. */
function measureSingleShots(rules: HouseRules, fleets: number): void {
  const fight = battlesUnder(rules, fleets);
  const count = (course: Sightings[]) => ({
    one: course.length,
    again: course[course.length - 1].squares.filter((found) => found === WATER).length + 1,
  });
  const players = ['easy', 'medium', 'hard', densestSalvo] as const;
  const counts = players.map((player) => fight(player, count));
  for (const turns of ['one', 'again'] as const) {
    const [easy, medium, hard, density] = counts.map((all) => all.map((each) => each[turns]));
    compare({ ...rules, turns }, { easy, medium, hard, density }, fleets >= FULL_RUN_FLEETS);
  }
}

/** Density has two ways to aim a salvo, and the better one under these rules is set beside Hard. */
function measureSalvos(rules: HouseRules, fleets: number): void {
  const fight = battlesUnder(rules, Math.max(2, Math.round(fleets * SALVO_SHARE)));
  const players = ['easy', 'medium', 'hard', densestSalvo, densestSquares] as const;
  const [easy, medium, hard, ...ways] = players.map((player) =>
    fight(player, ({ length }) => length),
  );
  const [density] = ways.sort((a, b) => mean(a) - mean(b));
  compare(rules, { easy, medium, hard, density }, fleets >= FULL_RUN_FLEETS);
}

export function measureHouseRules(fleets: number): void {
  console.log(
    'Battleship Versus, house rules: mean turns for Easy / Medium / Hard / placement density',
  );
  for (const sea of SEA_NAMES) {
    for (const apart of [false, true]) {
      measureSingleShots({ sea, apart, turns: 'one' }, fleets);
      measureSalvos({ sea, apart, turns: 'salvo' }, fleets);
    }
  }
}
