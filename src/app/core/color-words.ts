import { toHsl } from './color';
import { Color, luminance } from '../board/ink';
import { Language, Words } from './language';

const english = {
  names: {
    black: 'black',
    white: 'white',
    gray: 'gray',
    pink: 'pink',
    red: 'red',
    brown: 'brown',
    orange: 'orange',
    olive: 'olive',
    yellow: 'yellow',
    green: 'green',
    teal: 'teal',
    cyan: 'cyan',
    blue: 'blue',
    purple: 'purple',
  },
  light: (name: string) => `light ${name}`,
  dark: (name: string) => `dark ${name}`,
};

declare module './language' {
  interface Translation {
    colors: typeof english;
  }
}

const COLOR_WORDS = new Words('colors', english);

/** The everyday name that a color goes by. */
export function colorWord(color: Color): keyof typeof english.names {
  const { hue, saturation, lightness } = toHsl(color);
  const chroma = saturation * (1 - Math.abs(lightness / 50 - 1));
  if (chroma < 10) {
    if (lightness < 15) return 'black';
    return lightness > 90 ? 'white' : 'gray';
  }
  if (hue < 15 || hue >= 342) return lightness > 72 ? 'pink' : 'red';
  if (hue < 45) return lightness < 38 || saturation < 45 ? 'brown' : 'orange';
  if (hue < 68) return lightness < 35 ? 'olive' : 'yellow';
  if (hue < 165) return 'green';
  if (hue < 190) return lightness < 40 ? 'teal' : 'cyan';
  if (hue < 258) return 'blue';
  return hue < 295 || lightness < 40 ? 'purple' : 'pink';
}

/** A word for each of two colors. The words always differ. */
export function colorWords(first: Color, second: Color, language: Language): [string, string] {
  const { names, light, dark } = COLOR_WORDS.in(language);
  const word = colorWord(first);
  if (word !== colorWord(second)) return [names[word], names[colorWord(second)]];

  let [lighter, darker] = [light(names[word]), dark(names[word])];
  if (word === 'black') [lighter, darker] = [dark(names.gray), names.black];
  if (word === 'white') [lighter, darker] = [names.white, light(names.gray)];
  return luminance(first) > luminance(second) ? [lighter, darker] : [darker, lighter];
}
