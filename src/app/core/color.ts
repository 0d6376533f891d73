/** A color as `#rrggbb`, in lower case. */
export type Color = string;

export interface Hsl {
  /** 0 to 360. */
  readonly hue: number;
  /** 0 to 100. */
  readonly saturation: number;
  /** 0 to 100. */
  readonly lightness: number;
}

export const BLACK = '#000000';
export const WHITE = '#ffffff';

export const isColor = (value: unknown): value is Color =>
  typeof value === 'string' && /^#[0-9a-f]{6}$/.test(value);

const channels = (color: Color): number[] =>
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

export function toHsl(color: Color): Hsl {
  const [red, green, blue] = channels(color);
  const max = Math.max(red, green, blue);
  const chroma = max - Math.min(red, green, blue);
  const lightness = max - chroma / 2;
  if (chroma === 0) return { hue: 0, saturation: 0, lightness: lightness * 100 };
  let sixths = (red - green) / chroma + 4;
  if (max === red) sixths = (green - blue) / chroma + 6;
  else if (max === green) sixths = (blue - red) / chroma + 2;
  return {
    hue: (sixths % 6) * 60,
    saturation: (chroma / (1 - Math.abs(2 * lightness - 1))) * 100,
    lightness: lightness * 100,
  };
}

export function fromHsl({ hue, saturation, lightness }: Hsl): Color {
  const reach = (saturation / 100) * Math.min(lightness, 100 - lightness);
  const channel = (offset: number) => {
    const turn = (offset + hue / 30) % 12;
    const percent = lightness - reach * Math.max(-1, Math.min(turn - 3, 9 - turn, 1));
    return Math.round((percent * 255) / 100)
      .toString(16)
      .padStart(2, '0');
  };
  return `#${channel(0)}${channel(8)}${channel(4)}`;
}
