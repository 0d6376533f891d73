/** A sign's place here is its square's steps from the goal color. The emoji are the default colors. */
const SIGNS = ['0.oO-□○·░🟥🔴', '1#xX*■●█🟦🔵', '2🟨🟡'];
const STEPS = new Map(SIGNS.flatMap((signs, steps) => [...signs].map((sign) => [sign, steps])));

const FILLER = /[\s,;|"'“”‘’•+&]+/g;

export const stepsOf = (symbol: string): number | undefined => STEPS.get(symbol);
export const isSign = (symbol: string): boolean => STEPS.has(symbol);

/** What stands between the separators. */
export const cellsOf = (text: string): string[] => text.split(FILLER).filter(Boolean);
export const symbolsOf = (text: string): string[] => [...text.replace(FILLER, '')];

/** The first of the values that come up most. */
export function commonest(values: readonly number[]): number {
  const tally = new Map<number, number>();
  for (const value of values) tally.set(value, (tally.get(value) ?? 0) + 1);
  return [...tally].reduce((best, entry) => (entry[1] > best[1] ? entry : best), [0, 0])[0];
}
