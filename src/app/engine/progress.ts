import { Square } from '../board/geometry';
import { Playable } from './game';

/** One go at one puzzle: its moves, a place among them, and its help. */
export interface Progress {
  /** Lets the play log count it once. A daily puzzle's is its date. */
  readonly id: string;
  /** The date that a win counts for in the streak. */
  readonly daily: string | null;
  readonly puzzle: object;
  /** Every move, with those that Redo can bring back. */
  readonly moves: readonly Square[];
  /** How many of the moves are on the board. */
  readonly played: number;
  readonly hints: number;
  /** The square that a hint marks, until the next move. */
  readonly hint: Square | null;
  /** Whether the advice has ever been on the board, and whether it is now. */
  readonly revealed: boolean;
  readonly showing: boolean;
  /** Whether the player's own moves are marked. That is not help. */
  readonly marking?: boolean;

  /** Derived, and not saved: the state, and the one step that led to it. */
  readonly state: object;
  readonly step?: { readonly from: object; readonly square: Square };
}

export type Stepped = Progress & Required<Pick<Progress, 'step'>>;

export const begin = (game: Playable, puzzle: object, id: string): Progress => ({
  id,
  daily: null,
  puzzle,
  moves: [],
  played: 0,
  hints: 0,
  hint: null,
  revealed: false,
  showing: false,
  state: game.begin(puzzle),
});

function step(
  progress: Progress,
  state: object | null | undefined,
  square: Square,
  by: 1 | -1,
): Stepped | null {
  if (!state) return null;
  const from = progress.state;
  return { ...progress, state, played: progress.played + by, hint: null, step: { from, square } };
}

export const movesOnBoard = ({ moves, played }: Progress): Square[] => moves.slice(0, played);

/** Each of these gives null where there is nothing to do. */
export const play = (game: Playable, progress: Progress, square: Square): Stepped | null =>
  redo(game, { ...progress, moves: movesOnBoard(progress).concat(square) });

export function redo(game: Playable, progress: Progress): Stepped | null {
  const square = progress.moves.at(progress.played);
  if (square === undefined) return null;
  return step(progress, game.apply(progress.state, square, progress.puzzle), square, 1);
}

export function undo(game: Playable, progress: Progress): Stepped | null {
  if (progress.played === 0) return null;
  const square = progress.moves[progress.played - 1];
  return step(progress, game.undo?.(progress.state, square), square, -1);
}

export function restart(game: Playable, progress: Progress): Progress | null {
  if (progress.played === 0) return null;
  return {
    ...progress,
    state: game.begin(progress.puzzle),
    played: 0,
    hint: null,
    step: undefined,
  };
}

/** Whether dropping it would lose moves, counting those that only Redo can bring back. */
export const isUnfinished = (game: Playable, { moves, state }: Progress): boolean =>
  moves.length > 0 && !game.isOver(state);

export const isHelped = ({ hints, revealed }: Progress): boolean => hints > 0 || revealed;

export const samePuzzle = (game: Playable, a: object, b: object): boolean =>
  JSON.stringify(game.link.write(a)) === JSON.stringify(game.link.write(b));

export const isSameMoment = (a: Progress, b: Progress): boolean =>
  a === b ||
  (a.id === b.id &&
    a.played === b.played &&
    a.hint === b.hint &&
    a.showing === b.showing &&
    !a.marking === !b.marking &&
    a.moves.join() === b.moves.join());
