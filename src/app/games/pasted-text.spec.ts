import { inEnglish } from '../core/language.testing';
import { PuzzleDraft } from '../features/open-puzzle/puzzle-draft';
import { expectAlways, isValueOrNamedError, textFrom } from '../core/seeded.testing';
import battleship from './battleship/battleship';
import { EDITOR } from './turn-red/paste/editor';
import { board } from './turn-red/positions.testing';
import turnRed from './turn-red/turn-red';

function read(text: string) {
  const draft = new PuzzleDraft([turnRed, battleship], turnRed, EDITOR, '2026-12-25');
  draft.type(text);
  return draft.outcome();
}

describe('pasted text', () => {
  it('may hold a link to either game, even inside a sentence', () => {
    expect(read('Try <https://example.org/play/#/turn-red?size=3x4&board=c80>!')).toEqual({
      value: {
        definition: turnRed,
        path: 'turn-red',
        link: { size: '3x4', board: 'c80' },
        destination: { puzzle: board('##.. #... ....') },
      },
    });
    expect(read('`#/battleship?seed=5&amp;fleet=classic`.')).toEqual({
      value: {
        definition: battleship,
        path: 'battleship',
        link: { seed: '5', fleet: 'classic' },
        destination: { puzzle: { fleet: 'classic', seed: 5 } },
      },
    });
  });

  it('may hold a link to a daily puzzle', () => {
    expect(read('https://example.org/#/battleship/daily?date=2026-12-01.')).toEqual({
      value: jasmine.objectContaining({
        path: 'battleship/daily',
        destination: { date: '2026-12-01' },
      }),
    });
  });

  it('may hold a link to a way to play, if that game has it', () => {
    expect(read('#/battleship/versus')).toEqual({
      value: jasmine.objectContaining({ path: 'battleship/versus' }),
    });
    for (const link of ['#/turn-red/versus', '#/turn-red/nonsense'])
      expect(inEnglish(read(link))).toEqual({
        error: 'That link is not a link to a Gridplay puzzle.',
      });
  });

  it('may hold one link twice, as Markdown does, inside brackets at the end of a sentence', () => {
    const link = 'https://example.org/#/turn-red?size=2x2&board=7';
    expect(read(`See this ([${link}](${link})).`)).toEqual({
      value: jasmine.objectContaining({ link: { size: '2x2', board: '7' } }),
    });
  });

  it('may hold a link with a long code, wherever mail has broken it', () => {
    const code = '10t4x7k2m9q1w8e5r3t6y0u2i4o7p';
    const link = `https://example.org/#/battleship/versus/${code}`;
    const pathIn = (text: string) => {
      const found = read(text);
      return 'value' in found ? found.value.path.replaceAll(' ', '') : text;
    };
    for (let at = 1; at < link.length; at++) {
      const broken = `> Your turn: <${link.slice(0, at)}\r\n> ${link.slice(at)}>.`;
      expect(pathIn(broken)).toBe(`battleship/versus/${code}`);
    }
    expect(pathIn(`[${link}](${link})`)).toBe(`battleship/versus/${code}`);
    expect(inEnglish(read(`${link}, or #/battleship?seed=2`))).toEqual({
      error: jasmine.stringContaining('more than one puzzle'),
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
    ['https://example.org/#/turn-red/daily?date=2026-02-30', 'not “2026-02-30”'],
    ['#/battleship?seed=1 or #/battleship?seed=2', 'more than one puzzle'],
    ['1'.repeat(1_000_001), 'over 1 MB'],
    ['é'.repeat(600_000), 'over 1 MB, which'],
  ]) {
    it(`says "${fault}"`, () =>
      expect(inEnglish(read(text))).toEqual({ error: jasmine.stringContaining(fault) }));
  }

  it('gives a value or a named error, whatever it is', () => {
    const text = textFrom(
      'https://',
      '#/turn-red',
      '#/battleship',
      '/daily',
      '?',
      'date=',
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
