import { Square } from '../../../board/geometry';
import { givenMarks, Mark, Position, Puzzle } from '../puzzle';
import { Grid } from './grid';
import { BUDGET, search } from './search';

const differences = (marks: readonly Mark[], solution: readonly Mark[]): Square[] =>
  marks.flatMap((mark, square) => (mark === 'unknown' || mark === solution[square] ? [] : square));

/** Searches that share one budget. Once it is spent, each still gets a short look. */
function searcher(puzzle: Puzzle) {
  let budget = 2 * BUDGET;
  return (marks: readonly Mark[], wanted = 1) => {
    const share = Math.max(50, Math.min(budget, BUDGET));
    const findings = search(Grid.of({ puzzle, marks }), wanted, share);
    budget -= findings.work;
    return findings;
  };
}

export interface Audit {
  readonly wrong: readonly Square[];
  /** One that holds every mark but the wrong ones. Null if the search found none. */
  readonly solution: readonly Mark[] | null;
  /** False if the search could not tell whether any mark is wrong. */
  readonly isSure: boolean;
}

/** Marks are wrong only if no solution holds them all. Then each is kept that fits those before it. */
export function audit({ puzzle, marks }: Position): Audit {
  const solve = searcher(puzzle);
  const asMarked = solve(marks);
  if (asMarked.solutions.length || !asMarked.isSure)
    return { wrong: [], solution: asMarked.solutions.at(0) ?? null, isSure: asMarked.isSure };

  const kept = givenMarks(puzzle);
  const { solutions, isSure } = solve(kept, 2);
  let solution = solutions.at(0) ?? null;
  if (solution && isSure && solutions.length === 1)
    return { wrong: differences(marks, solution), solution, isSure };

  const wrong: Square[] = [];
  marks.forEach((mark, square) => {
    if (mark === kept[square]) return;
    const tried = solution?.[square] === mark ? null : solve(kept.with(square, mark));
    solution = tried?.solutions.at(0) ?? solution;
    if (solution ? solution[square] !== mark : tried?.isSure) wrong.push(square);
    else kept[square] = mark;
  });
  return { wrong, solution, isSure: wrong.length > 0 };
}

/** The wrong marks. Null if the search could not tell. */
export function check(position: Position): readonly Square[] | null {
  const { wrong, isSure } = audit(position);
  return isSure ? wrong : null;
}

interface History {
  readonly puzzle: Puzzle;
  /** The marks after each move, from the start. */
  readonly history: readonly (readonly Mark[])[];
}

/** The index of the last position that is known to have no wrong mark. */
export function lastSound({ puzzle, history }: History): number {
  const solve = searcher(puzzle);
  const { solutions, isSure } = solve(givenMarks(puzzle), 2);
  const isOnly = isSure && solutions.length === 1;
  const isSound = (marks: readonly Mark[]) =>
    solutions.some((solution) => differences(marks, solution).length === 0) ||
    (!isOnly && solve(marks).solutions.length > 0);
  return Math.max(0, history.findLastIndex(isSound));
}
