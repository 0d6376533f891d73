/*
 * Clearing never presses an opener, so it leaves the cure as it is, and each press of the cure takes
 * itself off it. So from any solvable position, clearing finishes a part or runs out; then the cure runs
 * out press by press; and then clearing finishes it. A stray press costs one more round at most.
 */
import { Square } from '../../../board/geometry';
import { nextToClear, Part } from '../method/clearing';
import { cureOf } from '../method/cures';
import { methodsOf } from '../method/methods';
import { listed, Position, Solution, tally, unpressAll } from '../rules';

export type Step =
  /** Pressing `square` takes the one `above` it a step nearer the goal color. */
  | { readonly kind: 'clear'; readonly square: Square; readonly above: Square }
  /** `presses` are all that remain of the cure, and `square` is the first. */
  | { readonly kind: 'cure'; readonly square: Square; readonly presses: Solution };

/** Whether the part is cleared, but for the openers that have been pressed since. */
function isCuring(position: Position, moves: readonly Square[], part: Part): boolean {
  const since: Square[] = [];
  // No cure is longer.
  for (const move of moves.slice(-2 * part.openers.length).reverse()) {
    if (!nextToClear(position, part)) break;
    position = unpressAll(position, [move]);
    since.push(move);
  }
  const isOpener = (square: Square) => part.openers.includes(square);
  return !nextToClear(position, part) && listed(tally(position, since)).every(isOpener);
}

/** The next step for a solvable position that those moves have led to. Null if it is solved. */
export function explain(position: Position, moves: readonly Square[] = []): Step | null {
  const method = methodsOf(position).find(({ squares }) =>
    squares.some((square) => position.steps[square]),
  );
  if (!method) return null;
  const presses = isCuring(position, moves, method) ? cureOf(position, method) : [];
  if (presses.length > 0) return { kind: 'cure', square: presses[0], presses };
  const next = nextToClear(position, method);
  return next ? { kind: 'clear', square: next[1], above: next[0] } : null;
}
