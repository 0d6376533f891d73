import { range, Square } from '../../../board/geometry';

/** Where a square of a square board goes when the board is turned or mirrored. */
export type Motion = (side: number, square: Square) => Square;

export const turn: Motion = (side, square) =>
  (square % side) * side + side - 1 - Math.floor(square / side);
export const mirror: Motion = (side, square) => square + side - 1 - 2 * (square % side);

/** The board's eight images under turning and mirroring, as digits. The first is the board itself. */
export function imagesOf(side: number, steps: readonly number[]): string[] {
  const moved = (board: readonly number[], motion: Motion) =>
    range(side * side).map((square) => board[motion(side, square)]);
  const turns = [steps];
  while (turns.length < 4) turns.push(moved(turns[turns.length - 1], turn));
  return [...turns, ...turns.map((board) => moved(board, mirror))].map((board) => board.join(''));
}
