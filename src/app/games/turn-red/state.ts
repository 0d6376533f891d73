import { Square } from '../../core/grid';
import type { Attempt } from '../../engine/progress';
import { isSolved, Position, press, pressAll } from './rules';

/** A game of TurnRed. Its history is a list and a place in it. */
export interface State {
  readonly attempt: Attempt;
  readonly start: Position;
  /** Every press, with those that Redo can bring back. */
  readonly moves: readonly Square[];
  /** How many of the moves are on the board. */
  readonly played: number;
  readonly position: Position;
}

export const begin = (start: Position, attempt: Attempt): State => ({
  attempt,
  start,
  moves: [],
  played: 0,
  position: start,
});

export const isInProgress = (state: State): boolean =>
  state.played > 0 && !isSolved(state.position);

export const play = (state: State, square: Square): State =>
  redo({ ...state, moves: state.moves.slice(0, state.played).concat(square) });

export const redo = (state: State): State => ({
  ...state,
  played: state.played + 1,
  position: press(state.position, state.moves[state.played]),
});

/** A press is its own opposite. */
export const undo = (state: State): State => ({
  ...state,
  played: state.played - 1,
  position: press(state.position, state.moves[state.played - 1]),
});

export const restart = (state: State): State => ({ ...state, played: 0, position: state.start });

/** Carries a solution over one move, undo or redo. Gives null after any other change. */
export function carryOver(
  solution: readonly Square[],
  { moves, played, position }: State,
): Square[] | null {
  const toggled = moves
    .slice(Math.max(0, played - 1), played + 1)
    .map((move) =>
      solution.includes(move) ? solution.filter((square) => square !== move) : [...solution, move],
    );
  return (
    [[...solution], ...toggled].find((presses) => isSolved(pressAll(position, presses))) ?? null
  );
}
