import { Color, luminance, toHsl } from './color';

/** The everyday word for a color. */
export function colorWord(color: Color): string {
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
export function colorWords(first: Color, second: Color): [string, string] {
  const word = colorWord(first);
  if (word !== colorWord(second)) return [word, colorWord(second)];
  let [lighter, darker] = [`light ${word}`, `dark ${word}`];
  if (word === 'black') [lighter, darker] = ['dark gray', 'black'];
  if (word === 'white') [lighter, darker] = ['white', 'light gray'];
  return luminance(first) > luminance(second) ? [lighter, darker] : [darker, lighter];
}
