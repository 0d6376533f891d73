import { Phrase } from './language';

/** How one thing is kept, in the browser and in a backup. `docs/formats.md` describes each. */
export interface Format<T> {
  readonly key: string;
  readonly version: number;
  /** What the player calls it: "settings". */
  readonly label: Phrase;
  readonly empty: T;
  /** Keeps what it can of untrusted data, and adds each bad field's name, or bad entry's number, to `faults`. */
  read(data: unknown, faults: string[], version: number): T;
  write(value: T): unknown;
}

export type Reading<T> = 'newer' | { readonly value: T; readonly faults: readonly string[] };

export const isRecord = (data: unknown): data is Record<string, unknown> =>
  typeof data === 'object' && data !== null && !Array.isArray(data);

export const isBoolean = (data: unknown): data is boolean => typeof data === 'boolean';

export const isText = (data: unknown): data is string => typeof data === 'string';

export const isList = (data: unknown): data is unknown[] => Array.isArray(data);

export const isWhole =
  (min: number, max = Number.MAX_SAFE_INTEGER) =>
  (data: unknown): data is number =>
    typeof data === 'number' && Number.isInteger(data) && data >= min && data <= max;

export const isId = (data: unknown): data is string => isText(data) && /^[\w-]{1,64}$/.test(data);

export const orNull =
  <T>(isValid: (data: unknown) => data is T) =>
  (data: unknown): data is T | null =>
    data === null || isValid(data);

export const isOneOf =
  <const T>(...choices: T[]) =>
  (data: unknown): data is T =>
    choices.some((choice) => choice === data);

/** Gives a function that reads one field of `data`, or notes the fault and uses the fallback. */
export function fieldReader(data: unknown, faults: string[]) {
  return <T, F = T>(name: string, isValid: (value: unknown) => value is T, fallback: F): T | F => {
    const value = isRecord(data) ? data[name] : undefined;
    if (isValid(value)) return value;
    faults.push(name);
    return fallback;
  };
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export const wrap = <T>(format: Format<T>, value: T) => ({
  version: format.version,
  data: format.write(value),
});

export function unwrap<T>(format: Format<T>, wrapped: unknown): Reading<T> {
  const faults: string[] = [];
  const version = fieldReader(wrapped, faults)('version', isWhole(1), format.version);
  if (version > format.version) return 'newer';
  if (!isRecord(wrapped)) return { value: format.empty, faults };
  return { value: format.read(wrapped['data'], faults, version), faults };
}
