import { range, Square } from './geometry';
import { Board } from './board';

/** More than this is a new board, not a move. */
const MOST_SQUARES = 9;

/** On a larger board the squares are too small to show it. */
export const LARGEST_BOARD = 16 * 16;

/** The compositor runs a transform, so the main thread draws only the first and last frames. */
const pinch = (narrowest: string): Keyframe[] =>
  ['scale(1)', narrowest, 'scale(1)'].map((transform) => ({ transform }));

export const KEYFRAMES = { turn: pinch('scale(0.1, 1)'), splash: pinch('scale(0.5)') };

export const TIMING = { duration: 160 };

/**
 * The move's own frame goes first: a transform gives a square a layer, which would make that frame
 * much slower. Waiting by requestAnimationFrame would add an empty frame, and Chromium holds other
 * tasks until that is done.
 */
export const START_AFTER_MS = 16;

/** Sets the squares that a move has changed in motion. */
export function animateMove(
  before: Board,
  after: Board,
  cellAt: (square: Square) => HTMLElement | null,
): void {
  const { motion, squares } = after;
  if (!motion || squares.length > LARGEST_BOARD || squares.length !== before.squares.length) return;
  setTimeout(() => {
    const changed = range(squares.length).filter(
      (square) => squares[square].state !== before.squares[square].state,
    );
    if (changed.length > MOST_SQUARES || matchMedia('(prefers-reduced-motion)').matches) return;
    for (const square of changed) cellAt(square)?.animate(KEYFRAMES[motion], TIMING);
  }, START_AFTER_MS);
}
