import { range } from '../../src/app/board/geometry';
import { sizeCode } from '../../src/app/core/sizes';
import { seededRandom } from '../../src/app/core/random';
import { deal, RULE_SETS } from '../../src/app/games/turn-red/rules';
import { shortestSolution } from '../../src/app/games/turn-red/solver/shortest';
import { timed } from './measure';
import { reportHintTime } from './report';

/** The work depends on the size alone, so one board of every size finds the worst. */
export function measureRuleSets(): void {
  console.log('TurnRed, the slowest of all sizes');
  for (const rules of ['wrap', 'diagonal', 'three'] as const) {
    const { minSide, maxSide } = RULE_SETS[rules];
    // Largest first, so that it also pays for the compiler's warming up.
    const sides = range(maxSide - minSide + 1).map((index) => maxSide - index);
    const runs = sides
      .flatMap((rows) => sides.map((columns) => ({ rows, columns })))
      .map((size) => {
        const position = deal(size, (size.rows * size.columns) >> 1, seededRandom(1), rules);
        return { size, ...timed(() => shortestSolution(position)) };
      });
    const slowest = runs.reduce((a, b) => (b.milliseconds > a.milliseconds ? b : a));
    reportHintTime(`${rules}, ${sizeCode(slowest.size)}`, slowest.milliseconds);
  }
}
