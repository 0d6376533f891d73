import { Solver } from '../../engine/solver';
import { Puzzle } from './puzzle';
import { apply, begin } from './rules';
import { check, lastSound } from './solver/check';
import { hint } from './solver/hint';
import { Move, Sonar } from './types';

export interface Attempt {
  readonly puzzle: Puzzle;
  readonly moves: readonly Move[];
}

export interface Findings {
  /** How many marks are wrong, or null if the search could not tell. */
  readonly wrong: number | null;
  /** How many of the moves lead to the last position with none. */
  readonly sound: number;
}

function checkAttempt({ puzzle, moves }: Attempt): Findings {
  let position = begin(puzzle);
  const history = [position.marks];
  for (const move of moves) {
    position = apply(position, move) ?? position;
    history.push(position.marks);
  }
  const wrong = check(position)?.length ?? null;
  return { wrong, sound: wrong ? lastSound({ puzzle, history }) : moves.length };
}

export const SOLVER = {
  advise: (position) => ({ hint: hint(position) }),
  check: checkAttempt,
} satisfies Solver<Sonar>;
