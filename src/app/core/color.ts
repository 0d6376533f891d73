import { channels, Color } from '../board/ink';

export interface Hsl {
  /** 0 to 360. */
  readonly hue: number;
  /** 0 to 100. */
  readonly saturation: number;
  /** 0 to 100. */
  readonly lightness: number;
}

export const isColor = (value: unknown): value is Color =>
  typeof value === 'string' && /^#[0-9a-f]{6}$/.test(value);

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
