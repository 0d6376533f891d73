import fc from 'fast-check';
import { inEnglish } from '../../core/language.testing';
import {
  anySeed,
  expectAlways,
  isValueOrNamedError,
  same,
  textFrom,
} from '../../core/seeded.testing';
import { readLink, toLink } from './link';

describe('a Battleship link', () => {
  it('names the fleet only for Classic', () => {
    expect(toLink({ fleet: 'mini', seed: 0 })).toEqual({ seed: '0' });
    expect(toLink({ fleet: 'classic', seed: 7 })).toEqual({ seed: '7', fleet: 'classic' });
  });

  it('round-trips', () => {
    expectAlways(
      fc.record({ fleet: fc.constantFrom('mini', 'classic'), seed: anySeed }),
      (puzzle) => same(readLink(toLink(puzzle)), { value: puzzle }),
    );
  });

  for (const seed of ['-1', '1.5', '1e3', 'abc', '4294967296']) {
    it(`refuses the seed ${seed}`, () => {
      expect(inEnglish(readLink({ seed }))).toEqual({
        error: `The seed must be a whole number from 0 to 4294967295, not “${seed}”.`,
      });
    });
  }

  it('refuses an unknown fleet', () => {
    expect(inEnglish(readLink({ seed: '1', fleet: 'huge' }))).toEqual({
      error: 'The fleet must be mini or classic, not “huge”.',
    });
  });

  it('gives a value or a named error for any text', () => {
    const link = fc.record(
      { seed: textFrom('0', '9', '-'), fleet: textFrom('classic') },
      { requiredKeys: [] },
    );
    expectAlways(link, (parameters) => isValueOrNamedError(readLink(parameters)));
  });
});
