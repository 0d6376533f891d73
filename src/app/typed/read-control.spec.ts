import { ENGLISH } from '../core/language';
import { fullNameOf, Labeled, readControl } from './read-control';
import { TYPED_WORDS } from './words';

const CONTROLS: Labeled[] = [
  { label: 'Level 2, 3x3, par 1', group: '' },
  { label: 'Level 21, 5x5, par 6', group: '' },
  { label: 'Play today’s puzzle', group: '' },
  { label: 'Two players', group: 'Opponent' },
  { label: 'Rematch', group: '' },
  { label: 'Rematch', group: '' },
  { label: 'System', group: 'Theme' },
  { label: 'System', group: 'Voice' },
  { label: 'Rows', group: '', takes: 'number' },
  { label: 'Language', group: '', takes: ['English', 'Français'] },
  { label: 'Your name', group: '', takes: 'text' },
];

function read(line) {
  const choice = readControl(line, CONTROLS, TYPED_WORDS.in(ENGLISH).vocabulary);
  if (!choice) return 'nothing';
  if ('rivals' in choice) return choice.rivals.map(fullNameOf).join(' or ');
  if ('badValue' in choice) return `not ${choice.badValue}`;
  return [fullNameOf(choice.control), choice.value ?? []].flat().join(' = ');
}

describe('reading a line as a label', () => {
  for (const [reading, lines] of Object.entries({
    'Level 2, 3x3, par 1': ['level 2', 'Level two.', 'open level too', 'level 2 please'],
    'Level 21, 5x5, par 6': ['level twenty-one', 'Level 21, 5x5, par 6'],
    'Play today’s puzzle': ["play today's puzzle", 'click Play today’s puzzle'],
    'Opponent Two players': ['2 players', 'choose two players', 'opponent two players'],
    Rematch: ['rematch', 'click on rematch', 'Please click on Rematch.', 'please press rematch'],
    'Theme System or Voice System': ['system'],
    'Theme System': ['theme system', 'Theme: System'],
    'Rows = 12': ['rows 12', 'Rows twelve.', 'please rows 12', 'rows 12, please'],
    Rows: ['rows'],
    'Language = Français': ['language francais'],
    'Your name = Zoë <b> Two': ['your name Zoë <b> Two'],
    'not Klingon': ['language Klingon'],
    'not 1 2': ['rows 1 2'],
    nothing: [
      '',
      '...',
      'level',
      'level 3',
      'rematch now',
      'no rematch',
      'click',
      'click on',
      'on rematch',
      'click no rematch',
    ],
  })) {
    it(`gives ${reading}`, () => expect(lines.map(read)).toEqual(lines.map(() => reading)));
  }
});
