import fc from 'fast-check';
import { anySeed, expectAlways } from '../../../core/seeded.testing';
import { FLEETS, GRADES, SIDES } from '../puzzle';
import { backtrack } from './backtrack.testing';
import { deal } from './deal';
import { followHints, marked } from './puzzles.testing';

const COUNTING = ['full', 'needs', 'corner', 'single', 'end', 'middle'];
const FITTING = ['onlyIn', 'room'];
const MEDIUM = [...COUNTING, 'tooLong', 'noFit', 'through', ...FITTING];
const REASONS = {
  easy: { allowed: COUNTING, needed: COUNTING },
  medium: { allowed: MEDIUM, needed: FITTING },
  hard: { allowed: [...MEDIUM, 'whatIf'], needed: ['whatIf'] },
};
/** Plain backtracking is slow on the larger boards. */
const RUNS = { 6: 40, 8: 4, 10: 2 };

describe('a dealt Sonar puzzle', () => {
  for (const side of SIDES)
    for (const grade of GRADES)
      it(`has one solution, which takes ${grade} reasoning, at ${side}x${side}`, () => {
        const { allowed, needed } = REASONS[grade];
        expectAlways(
          fc.noBias(anySeed),
          (seed) => {
            const puzzle = deal({ side, grade, seed });
            const { hints, reached } = followHints(marked(puzzle));
            const used = hints.map(({ reason }) => reason.code);
            return (
              puzzle.ships.join() === FLEETS[side].join() &&
              puzzle.givens.filter(Boolean).length <= side / 2 &&
              backtrack(puzzle).join() === reached &&
              used.every((code) => allowed.includes(code)) &&
              used.some((code) => needed.includes(code))
            );
          },
          RUNS[side],
        );
      });
});
