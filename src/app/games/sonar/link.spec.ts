import fc from 'fast-check';
import { ENGLISH } from '../../core/language';
import { expectAlways, isValueOrNamedError, same, textFrom } from '../../core/seeded.testing';
import { parseLink, readLink, toLink } from './link';
import { anyPuzzle } from './solver/puzzles.testing';

const LINK = { ships: '2-1', rows: '2-0-1-0', columns: '1-1-0-1-0', given: 'A1l-D3s-E4w' };

function read(change: object) {
  const result = readLink({ ...LINK, ...change });
  return 'error' in result ? result.error(ENGLISH) : toLink(result.value);
}

describe('a Sonar link', () => {
  it('gives back the puzzle that was written', () =>
    expectAlways(anyPuzzle, (puzzle) => same(parseLink(toLink(puzzle)), { value: puzzle })));

  it('needs no givens', () => {
    for (const given of [undefined, ''])
      expect(Object.keys(read({ given }))).toEqual(['ships', 'rows', 'columns']);
  });

  for (const change of [
    { ships: '1-2' },
    { given: 'e4W-a1L-d3s-A1l' },
    { rows: ' 2, 0, 1, 0 ' },
    { rows: '02–0–1–0-' },
    { columns: '１ １ ０ １ ０' },
  ])
    it(`is read the same with ${JSON.stringify(change)}`, () => expect(read(change)).toEqual(LINK));

  const NONE = 'This puzzle has no solution.';
  for (const [change, fault] of [
    [{ rows: undefined }, 'The link has no “rows”.'],
    [{ ships: '2-1.5' }, 'In “ships”, “1.5” is not a whole number.'],
    [{ rows: '2-0-1' }, 'Sides run from 4 to 12, and this puzzle is 3 by 5.'],
    [{ columns: '0-'.repeat(13) }, 'Sides run from 4 to 12, and this puzzle is 4 by 13.'],
    [{ ships: '2-1-0' }, 'A ship on this board has from 1 to 5 squares.'],
    [{ ships: '6' }, 'A ship on this board has from 1 to 5 squares.'],
    [
      { given: 'A1x' },
      'A given is a square and one of w, s, m, t, b, l or r, such as B2w, not “A1x”.',
    ],
    [{ given: 'F1w' }, 'The given F1 is off the board.'],
    [{ given: 'A0w' }, 'The given A0 is off the board.'],
    [{ given: 'A1w-a1s' }, 'A1 is given in two ways.'],
    [{ rows: '2-0-1-1' }, `${NONE} The row clues add up to 4, and the fleet to 3.`],
    [{ columns: '1-1-0-0-0' }, `${NONE} The column clues add up to 2, and the fleet to 3.`],
    [{ given: 'C1s' }, `${NONE} The clue of column C does not fit its squares and givens.`],
    [
      { given: 'A1w-B1w-C1w-D1w' },
      `${NONE} The clue of row 1 does not fit its squares and givens.`,
    ],
    [{ ships: '3' }, `${NONE} No clue is large enough for the ship of 3.`],
  ] as const)
    it(`is refused with ${JSON.stringify(change)}: ${fault}`, () =>
      expect(read(change)).toBe(fault));

  it('is read or refused by name, whatever it holds', () => {
    const text = textFrom('1', '2', '0', '-', '-', 'A', 'w', 'm', '99');
    const part = fc.constantFrom(...Object.keys(LINK));
    expectAlways(fc.tuple(part, text), ([name, value]) =>
      isValueOrNamedError(readLink({ ...LINK, [name]: value })),
    );
  });
});
