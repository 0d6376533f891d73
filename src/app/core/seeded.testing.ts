import fc from 'fast-check';
import { MAX_SIDE, MIN_SIDE } from './sizes';
import { ENGLISH } from './language';
import { MAX_SEED } from './random';
import { Result } from './result';

/** Checks a property on the same cases in every run. Jasmine's `expect` does not throw, so `holds` returns a verdict. */
export function expectAlways<T>(
  cases: fc.Arbitrary<T>,
  holds: (value: T) => boolean,
  numRuns = 200,
): void {
  const outcome = fc.check(fc.property(cases, holds), { seed: 1, numRuns });
  expect(outcome.failed)
    .withContext(fc.defaultReportMessage(outcome) ?? '')
    .toBeFalse();
}

export const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

const side = fc.integer({ min: MIN_SIDE, max: MAX_SIDE });
export const anySize = fc.record({ rows: side, columns: side }, { noNullPrototype: true });
export const anySeed = fc.integer({ min: 0, max: MAX_SEED });
export const anyColor = fc
  .noBias(fc.integer({ min: 0, max: 0xffffff }))
  .map((value) => `#${value.toString(16).padStart(6, '0')}`);

/** Text made of a format's own pieces gets deeper into a parser than random text does. */
export const textFrom = (...pieces: string[]) =>
  fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.string({ unit: fc.constantFrom(...pieces), maxLength: 40, size: 'max' }),
  );

export const isValueOrNamedError = (result: Result<unknown>) =>
  'value' in result || /^[A-Z].+\.$/s.test(result.error(ENGLISH));
