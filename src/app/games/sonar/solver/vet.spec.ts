import { expectAlways } from '../../../core/seeded.testing';
import { backtrack } from './backtrack.testing';
import { Grid } from './grid';
import { anyPuzzle, marked, puzzleOf } from './puzzles.testing';
import { search } from './search';
import { vet } from './vet';

describe('vetting a Sonar puzzle', () => {
  it('counts solutions as plain backtracking does', () =>
    expectAlways(
      anyPuzzle,
      (puzzle) => vet(puzzle) === ['none', 'one', 'many'][backtrack(puzzle).length],
    ));

  for (const given of ['A1b', 'A1m', 'A1s-B2s', 'A1l-B1w'])
    it(`finds no solution for the givens ${given}`, () =>
      expect(vet(puzzleOf(`ships=2-1&rows=2-1-0-0&columns=1-1-0-1&given=${given}`))).toBe('none'));

  it('stops at its budget, and says that it is not sure', () => {
    const puzzle = puzzleOf('ships=1-1-1-1&rows=1-1-1-1&columns=1-1-1-1');
    expect(search(Grid.of(marked(puzzle)), 2, 1)).toEqual(
      jasmine.objectContaining({ isSure: false, work: 1 }),
    );
  });
});
