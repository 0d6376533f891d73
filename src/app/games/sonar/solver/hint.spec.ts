import fc from 'fast-check';
import { plainName } from '../../../board/geometry';
import { ENGLISH } from '../../../core/language';
import { seededRandom } from '../../../core/random';
import { anySeed, expectAlways } from '../../../core/seeded.testing';
import { LANGUAGES } from '../../../languages/languages';
import { givenMarks, Mark, Position } from '../puzzle';
import { backtrack } from './backtrack.testing';
import { hint } from './hint';
import { hintText } from './hint-text';
import { anyPuzzle, followHints, marked, puzzleOf } from './puzzles.testing';

const small = (query: string) => puzzleOf(`ships=3-2-2-1-1-1&${query}`);
/** No rule finishes it, and no single "what if". */
const STUBBORN = puzzleOf(
  'ships=4-3-3-2-2-2-1-1-1&rows=6-0-4-1-1-1-4-2&columns=1-4-1-1-5-1-4-2&given=G7l',
);

function said(position: Position) {
  const found = hint(position);
  return found && hintText(position.puzzle, found, ENGLISH);
}

describe('a Sonar hint', () => {
  for (const [query, ships, water, text] of [
    [
      'rows=1-1-0-2-2-4&columns=2-1-3-1-1-2&given=D1s',
      '',
      '',
      'C1 is water. Row 1 already has its 1 ship square.',
    ],
    [
      'rows=2-2-2-1-1-2&columns=2-0-2-1-0-5&given=A4s',
      '',
      'F4',
      'F1 is a ship. Column F has just enough room left for its 5 ship squares.',
    ],
    [
      'rows=2-1-3-0-1-3&columns=1-2-3-1-1-2&given=C5s',
      '',
      '',
      'C6 is water. C5 is a whole ship, and ships never touch.',
    ],
    [
      'rows=2-2-1-3-1-1&columns=4-1-1-1-0-3&given=B4m',
      '',
      '',
      'A3 is water. It is at a corner of the ship at B4, and ships never touch.',
    ],
    [
      'rows=2-1-1-3-1-2&columns=2-1-4-1-0-2&given=C4r',
      '',
      '',
      'B4 is a ship. C4 is the right end of a ship, which goes on only leftward.',
    ],
    [
      'rows=2-1-2-2-2-1&columns=3-2-1-0-3-1&given=A5m',
      '',
      '',
      'A4 is a ship. A5 is the middle of a ship, which can only run up and down.',
    ],
    [
      'rows=2-2-1-1-0-4&columns=1-3-1-1-2-2&given=B2m-F6s',
      '',
      'A1 C1 A3 C3 A5 B5 C5 D5 E5 F5 E6',
      'A2 is water. None of the ships that are left fits there.',
    ],
    [
      'rows=1-0-4-1-1-3&columns=2-1-3-1-1-2&given=B3m',
      'A3 C3',
      'B1 A2 B2 C2 D2 E2 F2 A4 B4 C4 D4 B5 B6',
      'D3 is water. The ship at C3 would be longer than any that is left.',
    ],
    [
      'rows=2-1-1-2-1-3&columns=1-2-2-1-3-1&given=C6s',
      '',
      'E2 D3 F3 D4 F4 B5 C5 D5 B6 D6',
      'E4 is a ship. The three-square ship fits only in column E.',
    ],
    [
      'rows=2-1-1-2-1-3&columns=1-2-2-1-3-1&given=C6s',
      '',
      'B5 C5 D5 B6 D6',
      'D3 is water. A ship there would leave no room for the three-square ship still to find.',
    ],
    [
      'rows=2-3-0-1-3-1&columns=2-1-1-3-1-2&given=D6w',
      '',
      'A3 B3 C3 D3 E3 F3',
      'C4 is water. If it were a ship, D4 and D5 would be water, and column D would have too few ship squares.',
    ],
    [
      'rows=1-1-0-2-2-4&columns=2-1-3-1-1-2&given=D1s',
      'A3',
      '',
      'A3 is water. Your mark there is wrong, so change it first.',
    ],
  ])
    it(`says: ${text}`, () =>
      expect(said(marked(small(query), ships, water))).toBe(`Hint: ${text}`));

  it('gives the squares and the clue that it reasons from', () => {
    const puzzle = small('rows=2-1-1-2-1-3&columns=1-2-2-1-3-1&given=C6s');
    const found = hint(marked(puzzle, '', 'E2 D3 F3 D4 F4 B5 C5 D5 B6 D6'));
    expect(found?.squares.map((square) => plainName(puzzle.size, square))).toEqual([
      'E3',
      'E4',
      'E5',
      'E6',
    ]);
    expect(found?.lines).toEqual([{ kind: 'column', index: 4 }]);
  });

  it('spends no hint on plain water for a player who marks only ships', () => {
    const puzzle = puzzleOf(
      'ships=4-3-3-2-2-2-1-1-1&rows=2-1-5-1-2-3-1-4&columns=3-1-2-2-6-0-2-3&given=H3s-D6m-A8b-G8w',
    );
    const ships = followHints(marked(puzzle)).hints.filter(({ mark }) => mark === 'ship');
    const names = ships.slice(0, 4).map(({ square }) => plainName(puzzle.size, square));
    const { hints, reached } = followHints(marked(puzzle, names.join(' ')));
    expect(hints.filter(({ mark }) => mark === 'water')).toEqual([]);
    expect([reached]).toEqual(backtrack(puzzle));
  });

  it('says so when its reason counts on water that is not marked', () => {
    const puzzle = puzzleOf('ships=4-1-1&rows=4-0-1-0-1&columns=2-1-1-1-1');
    expect(said(marked(puzzle, 'A1 B1 C1 D1 A3'))).toBe(
      'Hint: E5 is a ship. Full lines and ships rule out some squares. Row 5 has just enough room left for its 1 ship square.',
    );
  });

  it('offers a choice only when several solutions are open', () => {
    const puzzle = puzzleOf('ships=1-1-1-1&rows=1-1-1-1&columns=1-1-1-1');
    expect(said(marked(puzzle, '', 'A1 D1 B2 C2 B3 C3 A4 D4'))).toMatch(
      /^Hint: [BC]1 can be a ship\./,
    );
  });

  it('holds in every solution that the marks allow, from any marks, right or wrong', () =>
    expectAlways(fc.tuple(anyPuzzle, anySeed), ([puzzle, seed]) => {
      const solutions = backtrack(puzzle, Infinity);
      if (!solutions.length) return true;
      const random = seededRandom(seed);
      const truth = (solution: string, square: number): Mark =>
        solution[square] === '#' ? 'ship' : 'water';
      const marks = givenMarks(puzzle).map((mark, square) => {
        if (mark !== 'unknown' || random(4)) return mark;
        return random(20) ? truth(solutions[0], square) : 'ship';
      });
      const open = solutions.filter((each) =>
        marks.every((mark, square) => mark === 'unknown' || mark === truth(each, square)),
      );
      const { hints, reached } = followHints({ puzzle, marks });
      if (!solutions.includes(reached)) return false;
      if (!hints.length) return open.length > 0;
      const [{ square, mark, reason }] = hints;
      if (reason.code === 'wrong') return open.length === 0;
      const holds = (solution: string) => truth(solution, square) === mark;
      return open.some(holds) && open.every(holds) !== (reason.code === 'choice');
    }));

  it('says what the other choice would break where no rule reaches, briefly in every language', async () => {
    const { hints, reached } = followHints(marked(STUBBORN));
    expect([reached]).toEqual(backtrack(STUBBORN));
    const texts = hints.map((each) => hintText(STUBBORN, each, ENGLISH)).join('\n');
    expect(texts).toMatch(/If it were .+, then some steps later .+ would /);
    expect(texts).toMatch(/If it were .+, every way on would fail\. In one, .+ would /);
    for (const { code, load } of LANGUAGES) {
      const language = { code, translation: (await load?.())?.default };
      const long = hints
        .map((each) => hintText(STUBBORN, each, language))
        .filter(({ length }) => length > 135);
      expect(long).toEqual([]);
    }
  });
});
