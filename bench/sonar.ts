// Times Sonar's dealer, and every hint on the way through what it deals. Usage: tsx bench/sonar.ts
import { range } from '../src/app/board/geometry';
import { givenMarks, GRADES, Puzzle, SIDES } from '../src/app/games/sonar/puzzle';
import { deal } from '../src/app/games/sonar/solver/deal';
import { hint } from '../src/app/games/sonar/solver/hint';
import { mean, median, percentile, timed } from './solvers/measure';
import { inMilliseconds, report, reportHintTime } from './solvers/report';

const SEEDS = 200;

function hintTimes(puzzle: Puzzle): number[] {
  const marks = givenMarks(puzzle);
  const times: number[] = [];
  for (;;) {
    const { result, milliseconds } = timed(() => hint({ puzzle, marks }));
    if (!result) return times;
    marks[result.square] = result.mark;
    times.push(milliseconds);
  }
}

for (const side of SIDES)
  for (const grade of GRADES) {
    console.log(`Sonar, ${grade} ${side}x${side}, ${SEEDS} puzzles`);
    const deals = range(SEEDS).map((seed) => timed(() => deal({ side, grade, seed })));
    const times = deals.map(({ milliseconds }) => milliseconds);
    const puzzles = deals.map(({ result }) => result);
    const peer = side === 10 && grade === 'hard' ? ' (Boats by x-sheep, in C: about 11 ms)' : '';
    report(
      'Givens, mean',
      mean(puzzles.map(({ givens }) => givens.filter(Boolean).length)).toFixed(1),
    );
    report('Dealing, median', inMilliseconds(median(times)) + peer);
    reportHintTime('Dealing, p95', percentile(times, 0.95));
    reportHintTime('Hint, p95', percentile(puzzles.flatMap(hintTimes), 0.95));
  }
