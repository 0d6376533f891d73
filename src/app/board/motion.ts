import { Square } from '../core/grid';
import { Board } from './board';

/** More than this is a new board, not a move. */
const MOST_SQUARES = 9;

const KEYFRAMES = {
  turn: { transform: ['perspective(20rem) rotateY(90deg)', 'none'] },
  splash: { transform: ['scale(0.5)', 'none'] },
};

export type Motion = keyof typeof KEYFRAMES;

/** Sets the squares that a move has changed in motion. */
export function animateMove(
  before: Board,
  after: Board,
  cellAt: (square: Square) => HTMLElement | null,
): void {
  if (!after.motion || before.squares.length !== after.squares.length) return;
  const changed: Square[] = [];
  after.squares.forEach(({ state }, square) => {
    if (state !== before.squares[square].state) changed.push(square);
  });
  if (changed.length > MOST_SQUARES || matchMedia('(prefers-reduced-motion)').matches) return;
  for (const square of changed) {
    cellAt(square)?.animate(KEYFRAMES[after.motion], { duration: 180, easing: 'ease-out' });
  }
}
