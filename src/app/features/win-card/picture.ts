import { Tally } from '../../engine/game';

const SIGNS = {
  par: '🟩',
  overPar: '🟨',
  hits: '💥',
  misses: '🌊',
  ships: '🚢',
  hints: '💡',
  checks: '🔍',
  revealed: '👀',
};

/** A screen reader names each sign, so a long game is drawn to scale. */
const MOST_SIGNS = 20;
const SIGNS_A_LINE = 10;

export type Counts = Tally & Partial<Record<'hints' | 'checks' | 'revealed', number>>;

/** Draws a result as counts alone, each kind in one run, so that no sign stands for a square. */
export function pictureOf(counts: Counts): string[] {
  const byKind: Partial<Record<string, number>> = counts;
  const runs = Object.entries(SIGNS).map(([kind, sign]) => ({ sign, count: byKind[kind] ?? 0 }));
  const scale = Math.min(1, MOST_SIGNS / runs.reduce((sum, { count }) => sum + count, 0));
  const lengths = runs.map(({ count }) => (count > 0 ? Math.max(1, Math.round(count * scale)) : 0));
  // Rounding can overshoot, and the longest run can best spare it.
  const excess = lengths.reduce((sum, length) => sum + length) - MOST_SIGNS;
  if (excess > 0) lengths[lengths.indexOf(Math.max(...lengths))] -= excess;
  const signs = runs.flatMap(({ sign }, at) => Array<string>(lengths[at]).fill(sign));
  return [signs.slice(0, SIGNS_A_LINE), signs.slice(SIGNS_A_LINE)]
    .map((line) => line.join(''))
    .filter(Boolean);
}
