import { givenMarks, Puzzle } from '../puzzle';
import { Grid } from './grid';
import { BUDGET, search } from './search';

/** How many solutions a puzzle has. One that is undecided outlasted the search, and is playable. */
export type Verdict = 'none' | 'one' | 'many' | 'undecided';

export function vet(puzzle: Puzzle): Verdict {
  const { solutions, isSure } = search(Grid.of({ puzzle, marks: givenMarks(puzzle) }), 2, BUDGET);
  return isSure ? (['none', 'one', 'many'] as const)[solutions.length] : 'undecided';
}
