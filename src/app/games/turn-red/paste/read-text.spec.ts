import { ENGLISH } from '../../../core/language';
import { expectAlways, isValueOrNamedError, same, textFrom } from '../../../core/seeded.testing';
import { sentences } from '../../../core/words';
import { checkPuzzle } from '../link';
import { anyDeal, board, picture } from '../positions.testing';
import { EDITOR } from './editor';

/** As the dialog has it: the board must be playable too, and a note follows a fault. */
function readText(text: string) {
  const reading = EDITOR.read(text, 'classic');
  const result = 'value' in reading ? checkPuzzle(reading.value) : reading;
  const note = reading.note?.(ENGLISH);
  if ('error' in result) return { error: sentences(result.error(ENGLISH), note) };
  return { value: { puzzle: result.value, note } };
}

const opens = (drawing: string) => ({
  value: jasmine.objectContaining({ puzzle: board(drawing) }),
});
const refuses = (fault: string) => ({ error: jasmine.stringContaining(fault) });

describe('a pasted Flip ID', () => {
  const ID = '3x3:d074191345d1644c17058,798';

  it('opens', () => {
    expect(readText(ID)).toEqual(opens('.## ##. .##'));
  });

  it('has its width first', () => {
    expect(readText('3x4:d00e806409a05d02c81340ba05902601700b,ef7')).toEqual(
      opens('### .## ##. ###'),
    );
  });

  it('opens from a link, in quotes, in upper case, or wrapped by a mail program', () => {
    const forms = [
      `https://example.org/flip.html#${encodeURIComponent(ID)}`,
      ` "${ID}"\n`,
      ID.toUpperCase(),
      `Game ID: ${ID}`,
      `Stuck on ${ID}, any ideas?`,
      `${ID} is hard.`,
      ID.replace('1644', '16\r\n44'),
    ];
    for (const form of forms)
      expect(readText(form)).withContext(form).toEqual(opens('.## ##. .##'));
  });

  for (const [id, fault] of [
    ['3x3:d0721b1246986c4c270c8,170', 'other flip shapes'],
    ['5x5c#123456789012345', 'only a random seed'],
    ['3x3:d074191345d1644c17058', 'incomplete'],
    ['3x3:d074191345d1644c1705,798', 'takes 21 hex digits, not 20'],
    ['3x3:z074191345d1644c17058,798', 'not hex'],
    [`${ID} or ${ID.replace('798', '170')}`, 'more than one Flip ID'],
    ['99999x99999:0,0', 'out of range'],
  ]) {
    it(`says "${fault}"`, () => expect(readText(id)).toEqual(refuses(fault)));
  }
});

describe('a game that Flip saved', () => {
  const saved = (position: number, ...moves: string[]) =>
    [
      'SAVEFILE:41:Simon Tatham’s Portable Puzzle Collection',
      'GAME    :4:Flip',
      'CPARAMS :4:3x3c',
      'DESC    :25:d074191345d1644c17058,798',
      `STATEPOS:1:${position}`,
      ...moves.map((move) => `MOVE    :4:${move}`),
    ].join('\r\n');

  it('opens if no move is in effect', () => {
    expect(readText(saved(1, 'M1,0'))).toEqual(opens('.## ##. .##'));
  });

  it('offers the board before and after its moves, but for those that were undone', () => {
    expect(
      EDITOR.read(saved(2, 'M1,0', 'M2,2'), 'classic').choices?.map(({ name, puzzle }) => ({
        name: name(ENGLISH),
        puzzle,
      })),
    ).toEqual([
      { name: 'The starting board', puzzle: board('.## ##. .##') },
      { name: 'The board after the moves', puzzle: board('#.. #.. .##') },
    ]);
  });

  it('is refused if it is of another game, or cut short', () => {
    expect(readText(saved(1).replace('Flip', 'Pegs'))).toEqual(refuses('not one of Flip'));
    expect(readText(saved(1).split('CPARAMS')[0])).toEqual(refuses('incomplete'));
  });
});

describe('a pasted picture', () => {
  for (const [form, text] of Object.entries({
    digits: '1100\n1000\n0000',
    'every symbol, in either case': 'X*oO\n#.-0\n....',
    spaces: ' 1 1 0 0 \n 1 0 0 0\n 0 0 0 0',
    'commas and CRLF': '1,1,0,0\r\n1, 0, 0, 0\r\n0,0,0,0\r\n',
    'semicolons and CR': '1;1;0;0;\r1;0;0;0;\r0;0;0;0;',
    slashes: '##.. / #... / ....',
    'blank lines': '\n\n##..\n\n#...\n  \n....\n',
    'a title': 'Level 10\n##..\n#...\n....',
    'a code fence': '```text\n##..\n#...\n....\n```',
    'an underlined title': 'Mine\n----\n##..\n#...\n....',
    'a date as its title': '2026-12-25\n##..\n#...\n....',
    'a label': 'Puzzle: 1100/1000/0000',
    'a size as its title': '3x4\n##..\n#...\n....',
    'spreadsheet cells': '\t\t\t\t\n\t1\t1\t0\t0\t\n\t1\t0\t0\t0\t\n\t0\t0\t0\t0\t',
    'quoted cells': '\ufeff"1","1","0","0"\n"1","0","0","0"\n"0","0","0","0"',
    'dots that a word processor joined': '##..\n#…\n….',
  })) {
    it(`opens with ${form}`, () => expect(readText(text)).toEqual(opens('##.. #... ....')));
  }

  it('takes "10x10" as a title over rows of another width', () => {
    const rows = ['##........', '#.........', ...Array(8).fill('..........')];
    expect(readText(['10x10', ...rows].join('\n'))).toEqual(opens(rows.join(' ')));
  });

  it('says that it skipped a title', () => {
    expect(readText('My toy\n##\n#.')).toEqual({
      value: jasmine.objectContaining({ note: '“My toy” was read as a title, not as a row.' }),
    });
  });

  for (const [text, fault] of [
    ['110\n10\n000', 'Row 2 has 2 squares, but row 1 has 3'],
    ['11\n100\n000', 'Row 1 has 2 squares, but row 2 has 3'],
    ['1l0\n100\n000', 'Row 1 has “l”'],
    ['#VALUE!,1,0\n1,1,0\n1,0,0', 'Row 1 has “V”'],
    ['110\n120\n000', 'Row 2 has “2”'],
    ['1\t1\t0\n1\t\t0\n0\t0\t0', 'Row 2 has an empty cell'],
    ['1.0,1.0\n1.0,0.0', 'could be one square or several'],
    ['110', 'out of range'],
    ['00\n00', 'already solved'],
    ['#..../...../...../...../.....', 'no solution'],
    ['1ll\n110\n100', 'Row 1 has “l”'],
    ['110/120/000', 'Row 2 has “2”'],
    ['\tx\tx\n\tx\tx\n\t\t', 'There are empty cells'],
    ['TRUE,TRUE,FALSE\n1,0,0\n0,0,0', 'was read as a title'],
    ['hello there', 'Row 1 has “h”'],
    [', ;', 'No rows'],
  ]) {
    it(`says "${fault}" of ${JSON.stringify(text)}`, () =>
      expect(readText(text)).toEqual(refuses(fault)));
  }

  it('round-trips', () => {
    expectAlways(anyDeal, (deal) =>
      same(readText(picture(deal).replaceAll(' ', '\n')), { value: { puzzle: deal, note: '' } }),
    );
  });

  it('gives a value or a named error for any text', () => {
    const text = textFrom(
      '1',
      '0',
      '#',
      'x',
      '3x3',
      ':',
      ',',
      '\n',
      '/',
      '\t',
      '"',
      ' ',
      'Title',
      '%23',
      '%',
      'http:',
    );
    expectAlways(text, (typed) => isValueOrNamedError(EDITOR.read(typed, 'classic')), 3000);
  });
});
