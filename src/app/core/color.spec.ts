import fc from 'fast-check';
import { ENGLISH } from './language';
import { anyColor, expectAlways } from './seeded.testing';
import { PRESETS } from '../games/turn-red/options-section/presets';
import { fromHsl, toHsl } from './color';
import { BLACK, inkOn, luminance, WHITE } from '../board/ink';
import { confusedBy } from './color-vision';
import { colorWord, colorWords } from './color-words';

function contrast(first: string, second: string): number {
  const [darker, lighter] = [first, second].map(luminance).sort((a, b) => a - b);
  return (lighter + 0.05) / (darker + 0.05);
}

describe('contrast', () => {
  it('matches the WCAG figures', () => {
    expect(contrast(BLACK, WHITE)).toBeCloseTo(21, 5);
    expect(contrast('#767676', WHITE)).toBeCloseTo(4.54, 2);
  });

  it('is at least 4.5:1 for a mark on any color', () => {
    expectAlways(anyColor, (color) => contrast(inkOn(color), color) >= 4.5, 5000);
  });

  it('is at least 3:1 for one half of the focus ring on any color', () => {
    expectAlways(
      anyColor,
      (color) => Math.max(contrast(BLACK, color), contrast(WHITE, color)) >= 3,
      5000,
    );
  });
});

describe('color words', () => {
  it('are the everyday ones', () => {
    const words = {
      '#ff0000': 'red',
      '#00aa00': 'green',
      '#0000ff': 'blue',
      '#ffff00': 'yellow',
      '#ffa500': 'orange',
      '#800080': 'purple',
      '#ffc0cb': 'pink',
      '#8b4513': 'brown',
      '#808080': 'gray',
      '#000000': 'black',
      '#ffffff': 'white',
    };
    expect<string[]>(Object.keys(words).map(colorWord)).toEqual(Object.values(words));
  });

  it('tell two shades apart', () => {
    expect(colorWords('#000080', '#87cefa', ENGLISH)).toEqual(['dark blue', 'light blue']);
  });

  it('always differ', () => {
    expectAlways(
      fc.tuple(anyColor, anyColor),
      ([first, second]) => new Set(colorWords(first, second, ENGLISH)).size === 2,
      2000,
    );
  });
});

describe('hue, saturation and lightness', () => {
  it('round-trip', () => expectAlways(anyColor, (color) => fromHsl(toHsl(color)) === color, 2000));
});

describe('color vision', () => {
  it('finds close colors, and those that color blindness brings close', () => {
    expect(confusedBy('#ff0000', '#f40808')).toBe('everyone');
    expect(confusedBy('#d32f2f', '#2e7d32')).toBe('color-blind');
  });

  it('tells the colors of every preset apart', () => {
    for (const { goalColor, otherColor, thirdColor } of PRESETS) {
      expect(confusedBy(goalColor, otherColor)).withContext(goalColor).toBeNull();
      expect(confusedBy(goalColor, thirdColor)).withContext(thirdColor).toBeNull();
      expect(confusedBy(otherColor, thirdColor)).withContext(thirdColor).toBeNull();
    }
  });
});
