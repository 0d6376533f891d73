import { Square } from './geometry';
import { Board } from './board';

/** More than this is a new board, not a move. */
const MOST_SQUARES = 9;

/** On a larger board the squares are too small to show it, and each frame costs too much. */
export const LARGEST_BOARD = 16 * 16;

/**
 * A square narrows and opens out again behind clear borders. A transform would give it a layer of its own, and
 * that made the frame after a key two to three times as slow.
 */
const pinch = (across: number, down: number): Keyframe[] =>
  [0, 1, 0].map((share) => ({
    borderWidth: `calc(var(--square) * ${share * down}) calc(var(--square) * ${share * across})`,
    borderColor: 'transparent',
    backgroundClip: 'padding-box',
    backgroundSize: '100% 100%',
  }));

export const KEYFRAMES = { turn: pinch(0.45, 0), splash: pinch(0.25, 0.25) };

export const TIMING = { duration: 160, easing: 'steps(6)' };

/**
 * The move's own frame goes first: starting in it would make it half as slow again. Waiting by
 * requestAnimationFrame would add an empty frame, and Chromium holds other tasks until that is done.
 */
export const START_AFTER_MS = 16;

/** Sets the squares that a move has changed in motion. */
export function animateMove(
  before: Board,
  after: Board,
  cellAt: (square: Square) => HTMLElement | null,
): void {
  const { length } = after.squares;
  if (!after.motion || length > LARGEST_BOARD || length !== before.squares.length) return;
  const changed: Square[] = [];
  after.squares.forEach(({ state }, square) => {
    if (state !== before.squares[square].state) changed.push(square);
  });
  if (changed.length > MOST_SQUARES || matchMedia('(prefers-reduced-motion)').matches) return;
  const keyframes = KEYFRAMES[after.motion];
  setTimeout(
    () => changed.forEach((square) => cellAt(square)?.animate(keyframes, TIMING)),
    START_AFTER_MS,
  );
}
