import { Color, linearChannels } from '../board/ink';

type Matrix = readonly (readonly number[])[];

/** Protanopia, deuteranopia and tritanopia in linear RGB (Machado, Oliveira and Fernandes, 2009). */
const COLOR_BLINDNESS: readonly Matrix[] = [
  [
    [0.1523, 1.0526, -0.2049],
    [0.1145, 0.7863, 0.0992],
    [-0.0039, -0.0481, 1.052],
  ],
  [
    [0.3673, 0.8606, -0.228],
    [0.2801, 0.6725, 0.0474],
    [-0.0118, 0.0429, 0.9689],
  ],
  [
    [1.2555, -0.0767, -0.1788],
    [-0.0784, 0.9308, 0.1476],
    [0.0047, 0.6914, 0.3039],
  ],
];

/** The two steps into Björn Ottosson's Oklab, where distance follows what the eye sees. */
const TO_CONES: Matrix = [
  [0.4122, 0.5363, 0.0514],
  [0.2119, 0.6807, 0.1074],
  [0.0883, 0.2817, 0.63],
];
const TO_OKLAB: Matrix = [
  [0.2105, 0.7936, -0.0041],
  [1.978, -2.4286, 0.4506],
  [0.0259, 0.7828, -0.8087],
];

/** A tenth of the distance from black to white. */
const TOO_CLOSE = 0.1;

const apply = (matrix: Matrix, vector: readonly number[]) =>
  matrix.map((row) => row.reduce((sum, weight, index) => sum + weight * vector[index], 0));

function distance(colors: readonly number[][]): number {
  const [first, second] = colors.map((rgb) => {
    const inGamut = rgb.map((value) => Math.min(1, Math.max(0, value)));
    return apply(TO_OKLAB, apply(TO_CONES, inGamut).map(Math.cbrt));
  });
  return Math.hypot(...first.map((value, index) => value - second[index]));
}

/** Who will find two colors hard to tell apart, if anyone. */
export function confusedBy(first: Color, second: Color): 'everyone' | 'color-blind' | null {
  const colors = [first, second].map(linearChannels);
  if (distance(colors) < TOO_CLOSE) return 'everyone';
  const confuses = (eye: Matrix) => distance(colors.map((rgb) => apply(eye, rgb))) < TOO_CLOSE;
  return COLOR_BLINDNESS.some(confuses) ? 'color-blind' : null;
}
