import fc from 'fast-check';
import { inEnglish } from '../../../core/language.testing';
import { expectAlways, isValueOrNamedError, same, textFrom } from '../../../core/seeded.testing';
import { anyDeal, anyRulesDeal, board, picture } from '../positions.testing';
import { Position } from '../rules';
import { readPicture } from './picture';

const read = (text: string) => readPicture(text, 'classic');
const digitsOf = ({ steps, size }: Position) =>
  Array.from({ length: size.rows }, (_, row) =>
    steps.slice(row * size.columns, (row + 1) * size.columns),
  );

describe('a board in a post', () => {
  for (const [text, note] of [
    ['```011\n110\n010```', ''],
    ['~~~\n011\n110\n010\n~~~', '“~~~” was left out.'],
    ['[code]011\n110\n010[/code]', '“code” was left out.'],
    ['Mine: 0 1 1\n1 1 0\n0 1 0', '“Mine” was left out.'],
    ['> .##\n> ##.\n> .#.\n\nThx', '“Thx” was left out.'],
    ['* 0 1 1\n* 1 1 0\n* 0 1 0', 'The bullets were left out.'],
    ['- -xx\n- xx-\n- -x-', 'The bullets were left out.'],
    ['1) 011\n2) 110\n3) 010', '“1”, “2” and 1 more were left out.'],
    ['---\n.##\n##.\n.#.\n---', '“---” was left out.'],
    ['+-+-+-+\n|o|x|x|\n+-+-+-+\n|x|x|o|\n|o|x|o|', '“+-+-+-+” was left out.'],
    ['{"size": 3, "rows": [[0,1,1],[1,1,0],[0,1,0]]}', '“"size" 3, "rows"” was left out.'],
    ['array([[0, 1, 1],\n  [1, 1, 0],\n  [0, 1, 0]])', '“array” was left out.'],
    ['[0 1 1; 1 1 0; 0 1 0]', ''],
    ['["011", "110", "010"]', ''],
    ['0 & 1 & 1 \\\\ 1 & 1 & 0 \\\\ 0 & 1 & 0', ''],
    ['I have 011/110/010.', '“I have” was left out. The last period was left out.'],
    [
      ',A,B,C\n1,0,1,1\n2,1,1,0\n3,0,1,0',
      'The column headings were left out. The row headings were left out.',
    ],
    [
      '   0  1  2\n0  0  1  1\n1  1  1  0\n2  0  1  0',
      'The column headings were left out. The row headings were left out.',
    ],
    ['🔴🔵🔵\n🔵🔵🔴\n🔴🔵🔴', ''],
    ['Level: 101\n.##\n##.\n.#.', '“Level: 101” was read as a title, not as a row.'],
  ]) {
    it(`is read from ${JSON.stringify(text)}`, () =>
      expect(inEnglish(read(text))).toEqual({ value: board('.## ##. .#.'), note }));
  }

  it('keeps hyphens that are its only sign for a finished square', () => {
    expect(inEnglish(read('- - -\n- x x\n- x x'))).toEqual({
      value: board('... .## .##'),
      note: '',
    });
    expect(read('Score 10/10\n--\n-#\n##')).toEqual(
      jasmine.objectContaining({ value: board('.. .# ##') }),
    );
    expect(read('Mine: ###\n---\n###')).toEqual(
      jasmine.objectContaining({ value: board('### ... ###') }),
    );
  });

  for (const [text, fault] of [
    ['Mine: 011\n1100\n0100', 'Row 1 has 3 squares'],
    ['Mine: 0l10\n1100\n0100', 'Row 1 has “l”'],
    ['1,#N/A,0\n1,1,0\n0,1,0', 'Row 1 has “N”'],
    ['011\n110\n0l0', 'Row 3 has “l”'],
    ['[[0,1,1],[1,1,0],[0,1]]', 'Row 3 has 2 squares'],
    ['[[1. 1.]\n [0. 1.]]', 'one square or several'],
    ['011  000\n110  010', 'one square or several'],
  ]) {
    it(`does not lose or invent a row in ${JSON.stringify(text)}`, () =>
      expect(inEnglish(read(text))).toEqual(
        jasmine.objectContaining({ error: jasmine.stringContaining(fault) }),
      ));
  }

  for (const [text, question, ...readings] of [
    ['# #\n #', 'A space could be', '#.# .#.'],
    ['0\t1\t\n1\t1\t', 'ends in an empty cell', '.# ##', '.#. ##.'],
    ['01\n11\n\n10\n00', 'has 2 boards', '.# ##', '#. ..'],
    ['From: 01\n11\nTo: 10\n00', 'has 2 boards', '.# ##', '#. ..'],
    ['[[0,1],[1,1]] to [[1,0],[0,0]]', 'has 2 boards', '.# ##', '#. ..'],
    ['⬜⬛\n⬛⬛', 'Either ⬜ or ⬛', '#. ..', '.# ##'],
    ['Level 101\n011\n110', '“101” among words', '#.# .## ##.', '.## ##.'],
  ]) {
    it(`asks about ${JSON.stringify(text)}`, () => {
      const reading = read(text);
      expect(inEnglish(reading)).toEqual(
        jasmine.objectContaining({ error: jasmine.stringContaining(question) }),
      );
      expect(reading.choices?.map(({ puzzle }) => picture(puzzle))).toEqual(readings);
    });
  }

  it('is the same board in any mix of wrappings, under any rules', () => {
    const wrapping = fc.record({
      gap: fc.constantFrom('', ' ', ',', ', ', '\t', ' | ', ';'),
      row: fc.constantFrom('@', '  @', '> @', '[@],', '(@)', 'Row N: @', 'N. @', '`@`', '• @'),
      newline: fc.constantFrom('\n', '\r\n', '\n\n'),
      post: fc.constantFrom(
        '@',
        '```\n@\n```',
        '```@```',
        'Please help!\n@\nThanks in advance',
        '=====\n@\n=====',
        'grid = [\n@\n];',
        '<pre>@</pre>',
      ),
    });
    const deals = fc.oneof(anyDeal, anyRulesDeal);
    expectAlways(
      fc.tuple(deals, wrapping),
      ([deal, { gap, row, newline, post }]) => {
        const rows = digitsOf(deal).map((digits, at) =>
          row.replace('N', `${at + 1}`).replace('@', digits.join(gap)),
        );
        const reading = readPicture(post.replace('@', rows.join(newline)), deal.rules);
        return 'value' in reading && same(reading.value, deal);
      },
      1500,
    );
  });

  it('is a whole board or a named error, whatever the text', () => {
    const text = textFrom(
      ...'01#-x2 \t\n\n,;|/[]():=`.A🟦⬛',
      '110\n',
      '- ',
      '---',
      'Board',
      '1. ',
    );
    const isWhole = ({ size, steps }: Position) =>
      steps.length === size.rows * size.columns && steps.every((step) => step < 2);
    expectAlways(
      text,
      (typed) => {
        const reading = read(typed);
        const offered = reading.choices?.map(({ puzzle }) => puzzle) ?? [];
        const boards = 'value' in reading ? [reading.value] : offered;
        return isValueOrNamedError(reading) && boards.every(isWhole);
      },
      5000,
    );
  });
});
