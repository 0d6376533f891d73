/** One tone, or one burst of noise in a band. It starts at once and dies away. */
export interface Note {
  readonly wave: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';
  /** It glides from the first to the second. */
  readonly hertz: readonly [from: number, to?: number];
  /** Both in seconds. */
  readonly at: number;
  readonly length: number;
  readonly level: number;
  /** From -1 on the left to 1 on the right. */
  readonly pan?: number;
}

export const lengthOf = (notes: readonly Note[]): number =>
  Math.max(...notes.map(({ at, length }) => at + length));
