import { readPastedText } from '../features/open-puzzle/pasted-text';
import { expectAlways, isValueOrNamedError, textFrom } from '../core/seeded.testing';
import battleship from './battleship/battleship';
import turnRed from './turn-red/turn-red';

const read = (text: string) =>
  readPastedText(text, [
    { ...turnRed, path: 'turn-red' },
    { ...battleship, path: 'battleship' },
  ]);

describe('pasted text', () => {
  it('may hold a link to either game, even inside a sentence', () => {
    expect(read('Try <https://example.org/play/#/turn-red?size=3x4&board=c80>!')).toEqual({
      value: { path: 'turn-red', link: { size: '3x4', board: 'c80' } },
    });
    expect(read('`#/battleship?seed=5&amp;fleet=classic`.')).toEqual({
      value: { path: 'battleship', link: { seed: '5', fleet: 'classic' } },
    });
  });

  it('is a picture where "#/" only ends a row', () => {
    expect(read('.#/##')).toEqual({
      value: jasmine.objectContaining({ link: { size: '2x2', board: '7' } }),
    });
  });

  for (const [text, fault] of [
    [' \n', 'Paste or type a puzzle first'],
    ['https://example.org/', 'not a link to a Gridplay puzzle'],
    ['https://example.org/#/battleship', 'no puzzle'],
    ['https://example.org/#/turn-red?size=3x4&board=c8', 'wrong length'],
    ['1'.repeat(1_000_001), 'over 1 MB'],
    ['é'.repeat(600_000), 'over 1 MB, which'],
  ]) {
    it(`says "${fault}"`, () =>
      expect(read(text)).toEqual({ error: jasmine.stringContaining(fault) }));
  }

  it('gives a value or a named error, whatever it is', () => {
    const text = textFrom(
      'https://',
      '#/turn-red',
      '#/battleship',
      '?',
      'size=2x2',
      'board=',
      'seed=',
      '&',
      '%',
      'e',
      '1',
    );
    expectAlways(text, (pasted) => isValueOrNamedError(read(pasted)), 2000);
  });
});
