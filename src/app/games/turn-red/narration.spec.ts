import fc from 'fast-check';
import { squareCount } from '../../board/geometry';
import { ENGLISH } from '../../core/language';
import { anyColor, expectAlways } from '../../core/seeded.testing';
import { ENGINE_WORDS } from '../../engine/words';
import { PREFERENCES } from '../../preferences/preferences';
import { colorNames, narrate } from './narration';
import { OPTIONS } from './options';
import { anyDeal, board, square } from './positions.testing';
import { Position, press } from './rules';

const WORDS = narrate(ENGLISH);
const { undid } = ENGINE_WORDS.in(ENGLISH);

const scene = (state: Position, settings = {}) => ({
  state,
  settings: { ...PREFERENCES.defaults, ...OPTIONS.defaults, ...settings },
  draft: null,
  played: 2,
  par: 2,
  hints: 0,
  checks: 0,
  revealed: false,
});

describe('what TurnRed says', () => {
  const state = press(board('##. #.# .##'), square('A1'));

  it('gives the new state and the progress', () => {
    expect(WORDS.moved(scene(state), 0, state)).toBe('A1, red. 3 blue left.');
  });

  it('names each flipped square in full', () => {
    expect(WORDS.moved(scene(state, { announcements: 'full', letters: 'nato' }), 0, state)).toBe(
      'Alfa 1, red. Also Alfa 2 red, Bravo 1 red. 3 blue left.',
    );
  });

  it('takes at most 10 words for a brief move, whatever the size, colors and letters', () => {
    expectAlways(fc.tuple(anyDeal, anyColor, anyColor), ([deal, goalColor, otherColor]) => {
      const last = squareCount(deal.size) - 1;
      const now = scene(press(deal, last), { goalColor, otherColor, letters: 'nato' });
      return undid(WORDS.moved(now, last, now.state)).split(' ').length <= 10;
    });
  });

  it('has three different words for any three colors', () => {
    const color = fc.oneof(
      anyColor,
      fc.constantFrom('#000000', '#111111', '#ffffff', '#0000ff', '#0000aa'),
    );
    expectAlways(
      fc.record({ goalColor: color, otherColor: color, thirdColor: color }),
      (colors) => new Set(colorNames({ ...OPTIONS.defaults, ...colors }, ENGLISH)).size === 3,
      2000,
    );
  });

  it('follows the rules in play, not those in the options', () => {
    const now = scene(press(board('... ... ...', 'diagonal'), 0), {
      announcements: 'full',
      rules: 'wrap',
    });
    expect(WORDS.moved(now, 0, now.state)).toBe('A1, blue. Also B2 blue. 2 blue left.');
    expect(`${WORDS.help(now)}`).toContain('its four diagonal neighbors');
    expect(WORDS.status(now)).toMatch(/^Diagonal\. 3 rows/);
  });

  it('names a kind of puzzle by its rules, even those of a later release', () => {
    const names = ['classic', 'wrap', 'hex'].map((rules) => WORDS.variant(rules, '5x5'));
    expect(names).toEqual(['5x5', 'Wrap-around 5x5', 'hex 5x5']);
  });

  it('compares a win with par and counts the hints', () => {
    const win = scene(press(state, square('C3')));
    expect(WORDS.won(win, 8)).toBe('C3, red. You won in 2 moves. That is par! No hints used.');
    expect(WORDS.won({ ...win, played: 4, hints: 1 }, 8)).toBe(
      'C3, red. You won in 4 moves. That is 2 over par. 1 hint used.',
    );
  });
});
