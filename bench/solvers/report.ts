import { confidenceInterval, mean } from './measure';

export function report(name: string, figure: string): void {
  console.log(`  ${name.padEnd(48)}${figure}`);
}

/** A figure that misses its target fails the run. */
export function reportAgainst(name: string, figure: string, target: string, isMet: boolean): void {
  report(name, `${figure.padEnd(45)} ${isMet ? 'meets' : 'MISSES'} ${target}`);
  if (!isMet) process.exitCode = 1;
}

export const inMilliseconds = (milliseconds: number): string => `${milliseconds.toFixed(1)} ms`;

export function withInterval(values: readonly number[]): string {
  const [low, high] = confidenceInterval(values);
  return `${mean(values).toFixed(2)}, 95% interval ${low.toFixed(2)} to ${high.toFixed(2)}`;
}

const HINT_MILLISECONDS = 250;

export function reportHintTime(name: string, milliseconds: number): void {
  const target = `${HINT_MILLISECONDS} ms`;
  reportAgainst(name, inMilliseconds(milliseconds), target, milliseconds <= HINT_MILLISECONDS);
}
