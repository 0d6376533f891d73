/** Small letters and figures: nothing that a chat app styles, drops or takes for the end of a link. */
export const BASE = 36;

export const digitsOf = (text: string): number[] => [...text].map((each) => parseInt(each, BASE));

export const spelled = (value: number | bigint, width: number): string =>
  value.toString(BASE).padStart(width, '0');

/** One choice among so many. */
export type Field = readonly [value: number, choices: number];

/** Makes one number of the fields, the first lowest. Its width follows from their choices alone. */
export function pack(fields: readonly Field[]): string {
  let [number, span] = [0n, 1n];
  for (const [value, choices] of fields) {
    number += BigInt(value) * span;
    span *= BigInt(choices);
  }
  return spelled(number, spelled(span - 1n, 0).length);
}

/** Takes the fields out again, in order. */
export class Unpacker {
  private rest: bigint;

  constructor(text: string) {
    this.rest = digitsOf(text).reduce((sum, digit) => sum * BigInt(BASE) + BigInt(digit), 0n);
  }

  get isEmpty(): boolean {
    return this.rest === 0n;
  }

  take(choices: number): number {
    const value = this.rest % BigInt(choices);
    this.rest /= BigInt(choices);
    return Number(value);
  }

  pick<Choice>(choices: readonly Choice[]): Choice {
    return choices[this.take(choices.length)];
  }
}
