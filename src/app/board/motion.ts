import { range, Square } from './geometry';
import { Board, Motion } from './board';

/** More than this is a new board, not a move. */
const MOST_SQUARES = 9;

/** On a larger board the squares are too small to show it. */
export const LARGEST_BOARD = 16 * 16;

/** The compositor runs a transform, so the main thread draws only the first and last frames. */
const through = (duration: number, ...transforms: string[]) => ({
  keyframes: { transform: ['none', ...transforms, 'none'] },
  duration,
});

const MOTIONS: Record<Motion, ReturnType<typeof through>> = {
  turn: through(160, 'scale(0.1, 1)'),
  splash: through(160, 'scale(0.5)'),
  blast: through(260, 'scale(1.5)', 'scale(0.9)'),
  // Every square of a piece goes the same way, so the piece stays whole.
  sink: through(300, 'translateY(-18%)', 'translateY(16%)', 'translateY(-6%)'),
};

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
    for (const square of changed) {
      const { keyframes, duration } = MOTIONS[squares[square].motion ?? motion];
      cellAt(square)?.animate(keyframes, duration);
    }
  }, START_AFTER_MS);
}
