import { parseColor } from './parse-color';

describe('a typed color', () => {
  for (const [text, color] of Object.entries({
    '#0A0': '#00aa00',
    '00aa00': '#00aa00',
    '  #00AA00 ': '#00aa00',
    Teal: '#008080',
    'light blue': '#add8e6',
    black: '#000000',
  })) {
    it(`reads "${text}"`, () => expect(parseColor(text)).toBe(color));
  }

  for (const text of [
    '',
    '#12',
    '#12345',
    '#00aa0080',
    'blurple',
    'transparent',
    'currentColor',
    'inherit',
    'Canvas',
    'LinkText',
    'url(x)',
  ]) {
    it(`refuses "${text}"`, () => expect(parseColor(text)).toBeNull());
  }
});
