import { deal } from '../../src/app/games/turn-red/rules';
import { shortestSolution } from '../../src/app/games/turn-red/solver/shortest';
import { range } from '../../src/app/board/geometry';
import { MAX_SIDE } from '../../src/app/core/sizes';
import { seededRandom } from '../../src/app/core/random';
import { fewestPressesByGrayCode } from './gray-code';
import { median, timed } from './measure';
import { inMilliseconds, report, reportAgainst, reportHintTime } from './report';

const BOARDS = 25;
const SHUFFLE_MOVES = 500;
const LEAST_SPEEDUP = 3;

export function measureTurnRed(): void {
  console.log(`TurnRed ${MAX_SIDE}x${MAX_SIDE}, ${BOARDS} boards`);
  // The two take turns, so a busy spell on the computer slows both.
  const runs = range(BOARDS).map((seed) => {
    const position = deal({ rows: MAX_SIDE, columns: MAX_SIDE }, SHUFFLE_MOVES, seededRandom(seed));
    const solver = timed(() => shortestSolution(position)?.length);
    const walk = timed(() => fewestPressesByGrayCode(position));
    if (solver.result !== walk.result) throw new Error(`The two disagree on seed ${seed}.`);
    return { solver: solver.milliseconds, walk: walk.milliseconds };
  });
  const solver = median(runs.map((run) => run.solver));
  const walk = median(runs.map((run) => run.walk));
  const speedup = walk / solver;
  reportHintTime('Solver, first call', runs[0].solver);
  report('Solver, median', inMilliseconds(solver));
  report('Gray-code walk, median', inMilliseconds(walk));
  reportAgainst('Speedup', `${speedup.toFixed(1)}x`, `${LEAST_SPEEDUP}x`, speedup >= LEAST_SPEEDUP);
}
