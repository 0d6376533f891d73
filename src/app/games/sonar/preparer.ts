import { Preparer } from '../../engine/solver';
import { deal } from './solver/deal';
import { vet } from './solver/vet';
import { Sonar } from './types';

export const PREPARER = {
  prepare: (puzzle) =>
    puzzle.order
      ? { ...deal(puzzle.order), grade: puzzle.grade }
      : { ...puzzle, solutions: vet(puzzle) },
} satisfies Preparer<Sonar>;
