/** A color as `#rrggbb`, in lower case. */
export type Color = string;

export const BLACK = '#000000';
export const WHITE = '#ffffff';

export const channels = (color: Color): number[] =>
  [1, 3, 5].map((start) => parseInt(color.slice(start, start + 2), 16) / 255);

export const linearChannels = (color: Color): number[] =>
  channels(color).map((value) =>
    value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4,
  );

/** WCAG's relative luminance. */
export function luminance(color: Color): number {
  const [red, green, blue] = linearChannels(color);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** White wherever it has 4.5:1 contrast, else black, which then has more than that. */
export const inkOn = (color: Color): Color =>
  1.05 / (luminance(color) + 0.05) >= 4.5 ? WHITE : BLACK;
