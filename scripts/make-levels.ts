// Prints src/app/games/turn-red/levels/packs.ts. Players have stars for those boards, so it is run
// again only to add a pack: npx tsx scripts/make-levels.ts
import { range } from '../src/app/board/geometry';
import { Random, seededRandom } from '../src/app/core/random';
import { imagesOf, mirror, Motion, turn } from '../src/app/games/turn-red/levels/symmetry.testing';
import {
  listed,
  RULE_SETS,
  RuleName,
  solvedPosition,
  unpressAll,
} from '../src/app/games/turn-red/rules';
import { shortestSolution } from '../src/app/games/turn-red/solver/shortest';

type Stage = readonly [side: number, levels: number, firstPar: number, lastPar: number];
type Entry = readonly [par: number, digits: string];

// prettier-ignore
const STAGES: Record<RuleName, readonly Stage[]> = {
  classic: [[3, 6, 1, 5], [4, 8, 2, 6], [5, 16, 3, 15], [6, 10, 6, 22], [7, 8, 9, 28], [8, 5, 14, 34], [9, 4, 16, 28], [10, 3, 28, 52]],
  wrap: [[3, 2, 1, 2], [4, 7, 2, 8], [5, 7, 3, 8], [6, 6, 5, 12], [7, 5, 9, 25], [8, 3, 18, 34]],
  diagonal: [[3, 4, 1, 4], [4, 6, 2, 8], [5, 7, 3, 12], [6, 6, 6, 16], [7, 4, 10, 22], [8, 3, 16, 30]],
  three: [[3, 8, 1, 9], [4, 8, 3, 13], [5, 7, 5, 20], [6, 4, 12, 30], [7, 3, 20, 44]],
};
const CANDIDATES = 600;

const halfTurn: Motion = (side, square) => turn(side, turn(side, square));
const diagonal: Motion = (side, square) => mirror(side, turn(side, square));
const SYMMETRIES = [[mirror], [mirror, halfTurn], [halfTurn], [turn], [diagonal], [mirror, turn]];

/** Presses that look the same under some symmetry leave a board that does too. */
function symmetricPresses(side: number, colors: number, random: Random): number[] {
  const motions = SYMMETRIES[random(SYMMETRIES.length)];
  const counts = range(side * side).map(() => 0);
  for (let groups = 1 + random(1 + random(side * side)); groups > 0; groups--) {
    const group = new Set([random(side * side)]);
    for (const square of group) for (const motion of motions) group.add(motion(side, square));
    const times = 1 + random(colors - 1);
    for (const square of group) counts[square] = times;
  }
  return listed(counts);
}

const taken = new Set<string>();

/** Picks, for each par on an even slope, the unused candidate that is nearest to it. */
function stageOf(
  rules: RuleName,
  [side, levels, firstPar, lastPar]: Stage,
  random: Random,
): Entry[] {
  const candidates = range(CANDIDATES).map(() => {
    const presses = symmetricPresses(side, RULE_SETS[rules].colors, random);
    const position = unpressAll(solvedPosition({ rows: side, columns: side }, rules), presses);
    const images = imagesOf(side, position.steps);
    return {
      par: shortestSolution(position)?.length ?? 0,
      digits: images[0],
      shape: images.sort()[0],
    };
  });
  const picked = range(levels).map((index): Entry => {
    const wanted = firstPar + ((lastPar - firstPar) * index) / (levels - 1);
    const [best] = candidates
      .filter(({ par, shape }) => par > 0 && !taken.has(shape))
      .sort((a, b) => Math.abs(a.par - wanted) - Math.abs(b.par - wanted));
    taken.add(best.shape);
    return [best.par, best.digits];
  });
  return picked.sort(([a], [b]) => a - b);
}

const packs = Object.entries(STAGES).map(([rules, stages], index) => {
  const random = seededRandom(index + 1);
  return [rules, stages.flatMap((stage) => stageOf(rules as RuleName, stage, random))];
});

console.log(`// Made by scripts/make-levels.ts, and frozen. Each level is its par and its squares' steps.
import { RuleName } from '../rules';

export const PACKS: Record<RuleName, readonly (readonly [number, string])[]> = ${JSON.stringify(Object.fromEntries(packs))};`);
