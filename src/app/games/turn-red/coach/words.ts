import { Square } from '../../../core/grid';
import { squareName } from '../../../core/square-names';
import { count } from '../../../core/words';
import { flippedBy, isSolved, Position } from '../rules';
import { colorNames, left, Now, RULE_TITLES } from '../words';
import { Step } from './explain';

const list = (items: readonly string[]) =>
  items.length > 1 ? `${items.slice(0, -1).join(', ')} and ${items.at(-1)}` : items[0];

const nameOf = ({ state, settings }: Now, square: Square) =>
  squareName(state.size, square, settings.letters);

/** "A1, C1 twice and D1" */
const named = (now: Now, squares: readonly Square[]) =>
  list(
    [...new Set(squares)].map((square) => {
      const isTwice = squares.indexOf(square) !== squares.lastIndexOf(square);
      return `${nameOf(now, square)}${isTwice ? ' twice' : ''}`;
    }),
  );

export function explained(now: Now, step: Step): string {
  const next = `Next: ${nameOf(now, step.square)}.`;
  if (step.kind === 'top') {
    return `${next} To clear the bottom row, press ${named(now, step.presses)} in the top row, then clear the rows again.`;
  }
  const above = nameOf(now, step.above);
  return now.state.steps[step.above] > 1
    ? `${next} Two presses there clear ${above} above it.`
    : `${next} It clears ${above} above it.`;
}

export const noMethod = ({ rules }: Position) =>
  `${RULE_TITLES[rules]} has no row-by-row method to explain. Hint gives a best move.`;

export function wouldFlip(now: Now, square: Square, after: Position): string {
  const flipped = flippedBy(after.size, square, after.rules);
  const changes = colorNames(now.settings).flatMap((color, step) => {
    const squares = flipped.filter((at) => after.steps[at] === step);
    return squares.length > 0 ? `${named(now, squares)} ${color}` : [];
  });
  const outcome = isSolved(after) ? 'That would win.' : `Then: ${left({ ...now, state: after })}`;
  return `Pressing ${nameOf(now, square)} would turn ${changes.join('; ')}. ${outcome}`;
}

export const pressesShown = (now: Now, presses: readonly Square[]) =>
  presses.length > 0
    ? `${count(presses.length, 'move')} still in effect: ${named(now, presses)}.`
    : 'No press is in effect. New ones will be marked.';

export const PRESSES_HIDDEN = 'Your presses are no longer marked.';
