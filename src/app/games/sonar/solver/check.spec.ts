import { check, lastSound } from './check';
import { marked, puzzleOf } from './puzzles.testing';

/** Its solutions are B1 D2 A3 C4, and C1 A2 D3 B4. */
const TWO_WAYS = puzzleOf('ships=1-1-1-1&rows=1-1-1-1&columns=1-1-1-1');
const ONE_WAY = puzzleOf('ships=1-1-1-1&rows=1-1-1-1&columns=1-1-1-1&given=C1w');

describe('Check in Sonar', () => {
  it('finds each wrong mark, of a ship or of water', () => {
    expect(check(marked(ONE_WAY, 'B1', 'A1'))).toEqual([]);
    expect(check(marked(ONE_WAY, 'A1 D2', 'B1'))).toEqual([0, 1]);
  });

  it('passes the marks of either solution, but not a mix of the two', () => {
    expect(check(marked(TWO_WAYS, 'B1 D2'))).toEqual([]);
    expect(check(marked(TWO_WAYS, 'C1 A2'))).toEqual([]);
    expect(check(marked(TWO_WAYS, 'B1 D2 B4'))).toEqual([13]);
    expect(check(marked(TWO_WAYS, 'C1 A2 C4'))).toEqual([14]);
  });

  it('goes back to the last position with no wrong mark, though an earlier one had some', () => {
    for (const puzzle of [ONE_WAY, TWO_WAYS]) {
      const history = ['', 'A1', 'B1', 'B1 D2', 'B1 D2 B4', 'B1 D2 B4 A3'].map(
        (ships) => marked(puzzle, ships).marks,
      );
      expect(lastSound({ puzzle, history })).toBe(3);
    }
  });
});
