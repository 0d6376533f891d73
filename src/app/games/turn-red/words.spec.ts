import fc from 'fast-check';
import { squareCount } from '../../core/grid';
import { newAttempt } from '../../engine/progress';
import { anyColor, expectAlways } from '../../core/seeded.testing';
import { DEFAULT_SETTINGS } from '../../preferences/preferences';
import { moved, won } from './words';
import { anyDeal, board, square } from './positions.testing';
import { begin, play } from './state';

describe('what TurnRed says', () => {
  const state = play(begin(board('##. #.# .##'), newAttempt()), square('A1'));

  it('gives the new state and the progress', () => {
    expect(moved('press', state, 0, DEFAULT_SETTINGS)).toBe('A1, red. 3 blue left.');
  });

  it('names each flipped square in full', () => {
    expect(
      moved('press', state, 0, { ...DEFAULT_SETTINGS, announcements: 'full', letters: 'nato' }),
    ).toBe('Alfa 1, red. Also Alfa 2 red, Bravo 1 red. 3 blue left.');
  });

  it('takes at most 10 words for a brief move, whatever the size, colors and letters', () => {
    expectAlways(fc.tuple(anyDeal, anyColor, anyColor), ([deal, goalColor, otherColor]) => {
      const last = squareCount(deal.size) - 1;
      const settings = { ...DEFAULT_SETTINGS, goalColor, otherColor, letters: 'nato' as const };
      return (
        moved('undo', play(begin(deal, newAttempt()), last), last, settings).split(' ').length <= 10
      );
    });
  });

  it('compares a win with par and counts the hints', () => {
    const win = play(state, square('C3'));
    expect(won(win, 8, DEFAULT_SETTINGS, 2)).toBe(
      'C3, red. You won in 2 moves. That is par! No hints used.',
    );
    expect(
      won({ ...win, played: 4, attempt: { ...win.attempt, hints: 1 } }, 8, DEFAULT_SETTINGS, 2),
    ).toBe('C3, red. You won in 4 moves. That is 2 over par. 1 hint used.');
  });
});
