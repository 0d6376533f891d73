import { isDateOrNull, isId } from './play-log/play';
import { fieldReader, isBoolean, isWhole } from '../core/format';

/** What every game keeps about one go at one puzzle. */
export interface Attempt {
  /** Lets the statistics count it once. */
  readonly id: string;
  /** The date, if this is a daily puzzle. */
  readonly daily: string | null;
  readonly hints: number;
  /** Whether the player has seen the solution or the odds. */
  readonly revealed: boolean;
}

export const isHelped = ({ hints, revealed }: Attempt): boolean => hints > 0 || revealed;

export const randomSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0];

export const newAttempt = (daily: string | null = null): Attempt => ({
  id: daily ?? randomSeed().toString(36) + randomSeed().toString(36),
  daily,
  hints: 0,
  revealed: false,
});

export function readAttempt(data: unknown, faults: string[]): Attempt {
  const field = fieldReader(data, faults);
  return {
    id: field('id', isId, newAttempt().id),
    daily: field('daily', isDateOrNull, null),
    hints: field('hints', isWhole(0), 0),
    revealed: field('revealed', isBoolean, false),
  };
}
