import { plainName } from '../../../board/geometry';
import { ENGLISH } from '../../../core/language';
import { expectAlways } from '../../../core/seeded.testing';
import { parseSquare } from '../../../core/square-names';
import { PREFERENCES } from '../../../preferences/preferences';
import { LEVELS } from '../levels/levels';
import { clear, partsOf, Variant } from '../method/clearing';
import { OPTIONS } from '../options';
import { anyDealUnder } from '../positions.testing';
import { isSolved, listed, Position, pressAll, RULE_NAMES, RuleName, tally } from '../rules';
import { shortestSolution } from '../solver/shortest';
import { notesFor } from './notes';

const SETTINGS = { ...PREFERENCES.defaults, ...OPTIONS.defaults };

function read(variant: Variant, heading: string) {
  const { sections } = notesFor(variant, SETTINGS, ENGLISH);
  return sections
    .filter((section) => section.heading.startsWith(heading))
    .map(({ text, entries }) => ({ text, lines: entries.map((entry) => entry.text) }));
}

const square = (side: number, rules: RuleName = 'classic') => ({
  rules,
  size: { rows: side, columns: side },
});

/** The presses that some lines of cures give for a cleared board. */
function lookUp({ size, steps }: Position, part: readonly number[], lines: readonly string[]) {
  const left = ['', 'blue', 'yellow'].flatMap((color, step) => {
    const names = part.filter((at) => step && steps[at] === step).map((at) => plainName(size, at));
    return names.length > 0 ? [...names, color] : [];
  });
  return lines.flatMap((line) => {
    const [when, cure] = line.split(': press ');
    const key = parseSquare(size, when);
    const isRow = when.match(/[A-Z]+\d+|blue|yellow/g)?.join() === left.join();
    const presses = [...cure.matchAll(/([A-Z]+\d+)( twice)?/g)].flatMap(([, name, twice]) =>
      Array(twice ? 2 : 1).fill(parseSquare(size, name)),
    );
    return Array(key === null ? Number(isRow) : steps[key])
      .fill(presses)
      .flat();
  });
}

describe('what Notes says', () => {
  it('of Classic 5x5 is what each top press does, seven cures, and three quiet patterns', () => {
    expect(read(square(5), 'Presses')[0].lines.slice(0, 3)).toEqual([
      'A1 flips B5, C5, and E5.',
      'B1 flips A5, B5, and C5.',
      'C1 flips A5, B5, D5, and E5.',
    ]);
    const [{ lines }] = read(square(5), 'Cures');
    expect(lines).toHaveSize(7);
    expect(lines).toContain('A5 and E5 blue: press A1 and B1.');
    expect(read(square(5), 'Quiet')[0].lines.sort()).toEqual([
      '12 presses. Rows 1, 2, 4, and 5: A, C, and E.',
      '12 presses. Rows 1, 3, and 5: A, B, D, and E.',
      '16 presses. Rows 1 and 5: B, C, and D. Rows 2 and 4: A, C, and E. Row 3: A, B, D, and E.',
    ]);
  });

  it('tells where there is no quiet pattern, no cure, or too many patterns to list', () => {
    expect(read(square(10), 'Quiet')).toEqual([
      { text: 'There are none, so there is only one solution.', lines: [] },
    ]);
    expect(read(square(4), 'Cures')[0].text).toMatch(/^None is needed/);
    const [{ text, lines }] = read(square(32), 'Quiet');
    expect([lines.length, text]).toEqual([20, jasmine.stringMatching(/1,048,575 patterns in all/)]);
  });

  it('takes Diagonal as two puzzles', () => {
    const { method, sections } = notesFor(square(5, 'diagonal'), SETTINGS, ENGLISH);
    expect(method[0]).toContain('two colors of a checkerboard');
    expect(sections.slice(0, 2).map(({ heading }) => heading)).toEqual([
      'Cures, A1’s half',
      'Cures, B1’s half',
    ]);
  });

  it('leads to par under Three colors, by trying the top row of each pattern', () => {
    const [{ text, lines }] = read(square(4, 'three'), 'Quiet');
    expect(text).toContain('press the cure and the pattern’s top row');
    const tops = lines.map((line) =>
      [...(/Rows? 1[^:]*: ([^.]+)/.exec(line)?.[1] ?? '').matchAll(/([A-D])( twice)?/g)].flatMap(
        ([, column, twice]) => Array(twice ? 2 : 1).fill('ABCD'.indexOf(column)),
      ),
    );
    const [cures] = read(square(4, 'three'), 'Cures');
    const boards = LEVELS.map(({ position }) => position).filter(
      ({ rules, size }) => rules === 'three' && size.rows === 4,
    );
    const fewest = boards.map((start) => {
      const [part] = partsOf(start);
      const cure = lookUp(clear(start, part).position, part.squares, cures.lines);
      const tries = [[], ...tops].map((top) => {
        const first = listed(tally(start, [...cure, ...top]));
        const { position, presses } = clear(pressAll(start, first), part);
        return isSolved(position) ? first.length + presses.length : NaN;
      });
      return Math.min(...tries);
    });
    expect(fewest).toHaveSize(8);
    expect(fewest).toEqual(boards.map((start) => shortestSolution(start)?.length ?? 0));
  });

  for (const rules of RULE_NAMES) {
    it(`cures any board under ${rules}`, () => {
      expectAlways(anyDealUnder(rules, 9), (deal) => {
        const cures = read(deal, 'Cures');
        const end = partsOf(deal).reduce((start, part, half) => {
          const { position } = clear(start, part);
          const cure = lookUp(position, part.squares, cures[half].lines);
          return clear(pressAll(position, cure), part).position;
        }, deal);
        return isSolved(end);
      });
    });
  }
});
