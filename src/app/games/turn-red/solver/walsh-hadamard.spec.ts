import fc from 'fast-check';
import { range } from '../../../board/geometry';
import { peakOfTransform } from './walsh-hadamard';

const signOf = (word) => (word === 0 ? 1 : -signOf(word & (word - 1)));

function peakByDefinition(terms, bits) {
  const entries = range(2 ** bits).map((entry) =>
    terms.reduce((sum, { index, value }) => sum + value * signOf(index & entry), 0),
  );
  return entries.indexOf(entries.reduce((largest, entry) => Math.max(largest, entry)));
}

describe('peakOfTransform', () => {
  for (const bits of [0, 1, 2, 5, 11, 12, 13, 15]) {
    it(`finds the first largest entry of a transform over ${bits} bits`, () => {
      const term = fc.record({
        index: fc.noBias(fc.nat(2 ** bits - 1)),
        value: fc.constantFrom(-1, 1),
      });
      fc.assert(
        fc.property(fc.array(term, { maxLength: 40, size: 'max' }), (terms) => {
          expect(peakOfTransform(terms, bits)).toBe(peakByDefinition(terms, bits));
        }),
        { seed: bits, numRuns: 10 },
      );
    });
  }
});
