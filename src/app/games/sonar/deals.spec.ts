import { range } from '../../board/geometry';
import { sample } from './deals';
import { toLink } from './link';
import { SIX } from './links.testing';
import { givenMarks, SIDES } from './puzzle';
import { hint } from './solver/hint';
import { vet } from './solver/vet';

const EASY_REASONS = ['full', 'needs', 'corner', 'single', 'end', 'through', 'middle', 'tooLong'];

describe('a Sonar sample', () => {
  it('is never the puzzle that specs open by link, which a first visit would resume by chance', () => {
    const links = range(4).map((seed) => toLink(sample({ side: 6, grade: 'easy' }, seed)));
    expect(links.map((link) => `/sonar?${new URLSearchParams(link)}`)).not.toContain(SIX);
  });

  for (const side of SIDES) {
    it(`of side ${side} is an easy puzzle with one solution, in each of four turns`, () => {
      const puzzles = range(4).map((seed) => sample({ side, grade: 'hard' }, seed));
      expect(new Set(puzzles.map((puzzle) => JSON.stringify(toLink(puzzle)))).size).toBe(4);
      for (const puzzle of puzzles) {
        expect([vet(puzzle), puzzle.grade, puzzle.size.rows]).toEqual(['one', 'easy', side]);
        const marks = givenMarks(puzzle);
        for (let step = hint({ puzzle, marks }); step; step = hint({ puzzle, marks })) {
          expect(EASY_REASONS).toContain(step.reason.code);
          marks[step.square] = step.mark;
        }
      }
    });
  }
});
