import fc from 'fast-check';
import { squareCount } from '../board/geometry';
import { ENGLISH } from '../core/language';
import { anySize, expectAlways } from '../core/seeded.testing';
import { squareName } from '../core/square-names';
import { command } from '../commands/command';
import { wordsOf } from './phrases';
import { readAnswer, readLine } from './read-line';
import { TYPED_WORDS } from './words';

const { vocabulary: VOCABULARY, unknownWord } = TYPED_WORDS.in(ENGLISH);
const TEN = { rows: 10, columns: 10 };
const COMMANDS = [
  { ...command('hint', () => null), label: 'Hint' },
  { ...command('row', () => null), label: 'This row' },
  { label: 'What if', run: () => null },
];

function read(line: string, size = TEN): string {
  const order = readLine(line, size, COMMANDS, VOCABULARY);
  if ('fault' in order) return order.fault;
  if (order.verb === 'run') return order.command.label;
  if (order.verb === 'step') return order.direction;
  if (!('square' in order)) return order.verb;
  return `${order.verb === 'read' ? order.line : order.verb} ${squareName(size, order.square ?? NaN)}`;
}

const READINGS = {
  'go B2': [
    'B two',
    'bravo 2',
    'bee too',
    'B2.',
    '“B-2”',
    'Ｂ２',
    '2b',
    'go to be to',
    'B\u00a02\u200b',
  ],
  'play B2': ['play B2', 'Press B2.', 'FIRE AT B 2!', 'press on square be two', 'Play, B2'],
  'play C7': ['fire C7 please', 'Please fire at C7, thank you.'],
  'go H5': ['age 5', 'aitch five'],
  'row A3': ['row 3', 'Go to row three.'],
  'column C1': ['column C', 'column see'],
  up: ['up', 'Go up.', 'move up'],
  list: ['What can I say?'],
  'play B4': ['play before', 'fire B for'],
  'play A8': ['play a ate', 'play Alpha eight'],
  'play I1': ['play I won'],
  'play J10': ['fire Juliet ten'],
  Hint: ['hint', ' Hint. ', 'click hint', 'Choose Hint, please'],
  'This row': ['this row', 'Read row'],
  'What if': ['What if?'],
  close: ['Close.', 'cancel'],
  empty: ['', ' . '],
  'too-long': [`play B2${' '.repeat(1_000_000)}`],
  'no-square': ['play', 'fire at'],
  'no-column': ['play 82', 'play eight two'],
  'no-row': ['play B', 'go to B'],
  'not-one-square': ['play B2 C3', 'play B2.5', 'play B 1 0', 'play to be', 'play 2 B 2'],
  'off-board': ['play K1', 'play A11', 'play A0', 'row 11', 'play a B2', `play A${'9'.repeat(60)}`],
  'unknown-word': [
    "don't play B2",
    'play the 2',
    'play B2 no',
    'hint B2',
    'play B2+',
    'constructor',
    'play В2',
  ],
};

describe('reading a typed line', () => {
  for (const [reading, lines] of Object.entries(READINGS)) {
    it(`gives ${reading}`, () => {
      for (const line of lines) expect(read(line)).withContext(line.slice(0, 30)).toBe(reading);
    });
  }

  it('reads the far squares of a large board', () => {
    const lines = ['x-ray twenty-one', 'double you thirty', 'AF thirty too', 'alfa bravo twelve'];
    expect(lines.map((line) => read(line, { rows: 32, columns: 32 }))).toEqual([
      'go X21',
      'go W30',
      'go AF32',
      'go AB12',
    ]);
  });

  it('reads every name that the board gives a square', () => {
    expectAlways(
      fc.tuple(anySize, fc.nat(), fc.constantFrom('plain', 'nato')),
      ([size, number, style]) => {
        const square = number % squareCount(size);
        const line = `play ${squareName(size, square, style)}`;
        return read(line, size) === `play ${squareName(size, square)}`;
      },
    );
  });

  it('gives no phrase two meanings', () => {
    const { letters, numbers, play, go, fillers, close, commands, homophones } = VOCABULARY;
    const phrases = [
      letters,
      numbers,
      play,
      go,
      fillers,
      close,
      Object.values(commands),
      [...homophones.keys()],
    ]
      .flat(2)
      .map((phrase) => wordsOf(phrase).join(' '));
    expect(phrases.filter((phrase, index) => phrases.indexOf(phrase) < index)).toEqual([]);
  });

  it('names the word that it does not know', () => {
    const order = readLine('play the 2', TEN, [], VOCABULARY);
    expect('word' in order && unknownWord(order.word)).toContain('“the” is not understood');
  });

  it('takes only a clear yes or no for an answer', () => {
    const buttons = { yes: 'Quit game', no: 'Keep playing' };
    const lines = ['Yes.', 'quit game', 'know', 'Keep playing', 'yes no', 'play B2', ''];
    expect(lines.map((line) => readAnswer(line, buttons, VOCABULARY))).toEqual([
      true,
      true,
      false,
      false,
      null,
      null,
      null,
    ]);
  });
});

describe('a game’s verb', () => {
  const verbs = ['water', 'fill'].map((name) => ({
    label: `Do ${name}`,
    run: () => null,
    verb: { names: [name], run: () => null },
  }));
  const aim = (line: string) => {
    const order = readLine(line, TEN, verbs, VOCABULARY);
    if (!('aimed' in order)) return 'fault' in order ? order.fault : order.verb;
    const places = [order.square ?? 'here', order.extent ?? []].flat();
    const named = places.map((at) => (typeof at === 'number' ? squareName(TEN, at) : at));
    return [order.aimed.names[0], ...named].join(' ');
  };

  for (const [reading, lines] of Object.entries({
    'water B2': ['water B2', 'B2 water', 'B2, water.', 'Mark bee to as water', 'water at B2'],
    'water B2 B5': ['water B2 to B5', 'b2 through b5 water', 'water bee to to bee five'],
    'water here': ['water', 'mark water'],
    'fill A3 row': ['fill row 3', 'row three fill'],
    'fill C1 column': ['fill column C', 'fill column see'],
    'fill here row': ['fill row'],
    'off-board': ['water K1', 'fill row 11', 'fill row 0', 'fill column K'],
    'not-in-line': ['water B2 to C3'],
    'no-row': ['water B', 'fill row C'],
    'no-column': ['fill column 3', 'fill 3'],
    'unknown-word': ['water fill B2', 'B2 water now', 'mark B2'],
    'not-one-square': ['water B2 B3'],
  })) {
    it(`reads ${lines.join(', ')} as ${reading}`, () =>
      expect(lines.map(aim)).toEqual(lines.map(() => reading)));
  }
});
