import fc from 'fast-check';
import { inEnglish } from '../../core/language.testing';
import { expectAlways, isValueOrNamedError, same, textFrom } from '../../core/seeded.testing';
import { readLink, toLink } from './link';
import { anyDeal, anyRulesDeal, board } from './positions.testing';

describe('a TurnRed link', () => {
  it('is rows by columns, high bit first, in either case', () => {
    expect(readLink({ size: '3x4', board: 'c80' })).toEqual({ value: board('##.. #... ....') });
    expect(readLink({ size: '3X4', board: 'C80' })).toEqual({ value: board('##.. #... ....') });
  });

  it('pads with zero bits', () => {
    expect(toLink(board('... ..# .##'))).toEqual({ size: '3x3', board: '058' });
  });

  it('round-trips', () => {
    expectAlways(anyDeal, (position) => same(readLink(toLink(position)), { value: position }));
  });

  for (const [size, hex, fault] of [
    ['1x4', '8', 'out of range'],
    ['33x2', '8', 'out of range'],
    ['big', 'c80', 'rows x columns'],
    ['3x4', undefined, 'no board'],
    ['3x4', 'c8', 'takes 3 hex digits, not 2'],
    ['3x4', 'cg0', 'not hex: it has “g”'],
    ['3x3', 'd01', 'beyond the end'],
    ['3x4', '000', 'already solved'],
    ['5x5', '8000000', 'This board has no solution'],
  ]) {
    it(`says "${fault}" for size=${size}&board=${hex}`, () => {
      expect(inEnglish(readLink({ size, board: hex }))).toEqual({
        error: jasmine.stringContaining(fault ?? ''),
      });
    });
  }

  it('has a digit a square, and no `board`, under the other rules', () => {
    const link = { rules: 'three', size: '3x4', squares: '220020000000' };
    expect(toLink(board('22.. 2... ....', 'three'))).toEqual(link);
    expectAlways(anyRulesDeal, (position) => same(readLink(toLink(position)), { value: position }));
  });

  for (const [rules, size, squares, fault] of [
    ['constructor', '3x3', '110100000', 'one of classic, wrap, diagonal, three, not “constructor”'],
    ['wrap', '2x3', '110100', 'each must be 3 to 12'],
    ['three', '13x3', '1', 'each must be 3 to 12'],
    ['wrap', '3x3', undefined, 'no squares'],
    ['wrap', '3x3', '211100100', 'has “2”, where only 0 to 1 belong'],
    ['three', '3x3', '311100100', 'has “3”, where only 0 to 2 belong'],
    ['diagonal', '3x3', '10001', 'takes 9 digits, not 5'],
    ['three', '3x3', '000000000', 'already solved'],
    ['wrap', '3x3', '100000000', 'no solution'],
  ]) {
    it(`says "${fault}" for rules=${rules}&size=${size}&squares=${squares}`, () => {
      expect(inEnglish(readLink({ rules, size, squares }))).toEqual({
        error: jasmine.stringContaining(fault ?? ''),
      });
    });
  }

  it('gives a value or a named error for any text', () => {
    const size = fc.oneof(fc.constantFrom('2x2', '3x3'), textFrom('0', '3', '99', 'x', '-'));
    expectAlways(
      fc.record({
        rules: fc.constantFrom(undefined, 'classic', 'wrap', 'three', ''),
        size,
        board: textFrom('0', '8', 'f', 'z'),
        squares: textFrom('0', '1', '2'),
      }),
      (link) => isValueOrNamedError(readLink(link)),
      1000,
    );
  });
});
