import { isLetterKey, shortcutOf } from './shortcut';

describe('a shortcut', () => {
  const cases: [string, KeyboardEventInit, string][] = [
    ['a letter', { key: 's', code: 'KeyS' }, 'S'],
    ['Caps Lock', { key: 'J', code: 'KeyJ' }, 'J'],
    ['Shift with Caps Lock', { key: 'j', code: 'KeyJ', shiftKey: true }, 'Shift+J'],
    ['AZERTY', { key: 'a', code: 'KeyQ' }, 'A'],
    ['Dvorak', { key: 'o', code: 'KeyS' }, 'O'],
    ['Russian', { key: 'ы', code: 'KeyS' }, 'S'],
    ['Greek with Ctrl', { key: 'ζ', code: 'KeyZ', ctrlKey: true }, 'Control+Z'],
    ['Hindi', { key: 'े', code: 'KeyS' }, 'S'],
    ['Arabic, where a key types two letters', { key: 'لا', code: 'KeyB' }, 'B'],
    ['an input method', { key: 'Process', code: 'KeyR' }, 'R'],
    ['a German question mark', { key: '?', code: 'Minus', shiftKey: true }, '?'],
    ['an Arabic question mark', { key: '؟', code: 'Slash', shiftKey: true }, '?'],
    [
      'a question mark through AltGr',
      { key: '?', code: 'KeyW', ctrlKey: true, altKey: true, modifierAltGraph: true },
      '?',
    ],
    ['Alt', { key: 'ArrowLeft', code: 'ArrowLeft', altKey: true }, 'Alt+ArrowLeft'],
    ['Cmd', { key: 'r', code: 'KeyR', metaKey: true }, 'Meta+R'],
  ];
  for (const [name, init, shortcut] of cases) {
    it(`is ${shortcut} for ${name}`, () =>
      expect(shortcutOf(new KeyboardEvent('keydown', init))).toBe(shortcut));
  }

  it('can be turned off if it only types a character', () => {
    expect(['S', 'Shift+J', '?', 'Control+Z', 'Home'].filter(isLetterKey)).toEqual([
      'S',
      'Shift+J',
      '?',
    ]);
  });
});
