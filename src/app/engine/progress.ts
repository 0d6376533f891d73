import { Square } from '../board/geometry';
import { Game, PuzzleGame, Step, Types } from './game';
import { Ending } from './play-log/play';

/** One go at one puzzle: its moves, a place among them, its help, and any draft. */
export interface Progress<T extends Types> {
  /** Lets the play log count it once. A daily puzzle's is its date. */
  readonly id: string;
  /** The date that a win counts for in the streak. */
  readonly daily: string | null;
  readonly puzzle: T['puzzle'];
  /** Every move, with those that Redo can bring back. */
  readonly moves: readonly T['move'][];
  /** How many of the moves are on the board. */
  readonly played: number;
  readonly draft: T['draft'] | null;
  readonly hints: number;
  /** The square that a hint marks, until the next move. */
  readonly hint: Square | null;
  readonly checks: number;
  /** Whether this position has been checked, so that asking again is free. */
  readonly checked: boolean;
  /** Whether the advice has ever been on the board, and whether it is now. */
  readonly revealed: boolean;
  readonly showing: boolean;
  /** Whether the player's own moves are marked. That is not help. */
  readonly marking: boolean;
  /** What a later release stored with it, to be written back. */
  readonly unknown?: object;

  /** The rest is derived, and not saved. */
  readonly state: T['state'];
  readonly known: T['known'];
  readonly outcome: Ending | null;
  readonly step?: Step<T>;
  /** Its puzzle is with the worker. Until that is back, it is neither played nor stored. */
  readonly isStandIn?: boolean;
}

export type Stepped<T extends Types> = Progress<T> & { readonly step: Step<T> };

/** What follows from a state that so many moves have led to. */
export const standing = <T extends Types>(
  game: Game<T>,
  state: T['state'],
  played: number,
  { hints, checks } = { hints: 0, checks: 0 },
) => ({
  state,
  played,
  known: game.known(state),
  outcome: game.outcome(state, played, hints + checks),
  step: undefined,
  draft: null,
  hint: null,
  checked: false,
});

export const begin = <T extends Types>(
  game: Game<T>,
  puzzle: T['puzzle'],
  id: string,
): Progress<T> => ({
  id,
  daily: null,
  puzzle,
  moves: [],
  hints: 0,
  checks: 0,
  revealed: false,
  showing: false,
  marking: false,
  ...standing(game, game.begin(puzzle), 0),
});

export const movesOnBoard = <T extends Types>({ moves, played }: Progress<T>): T['move'][] =>
  moves.slice(0, played);

/** Plays the first so many moves from the start, so that no game has to know how to take one back. */
export function replay<T extends Types>(
  game: Game<T>,
  progress: Progress<T>,
  played: number,
): Progress<T> {
  let state = game.begin(progress.puzzle);
  for (const move of progress.moves.slice(0, played)) state = game.apply(state, move) ?? state;
  return { ...progress, ...standing(game, state, played, progress) };
}

const stepped = <T extends Types>(from: Progress<T>, move: T['move'], to: Progress<T>) => ({
  ...to,
  step: { from: from.known, move, to: to.known },
});

/** Each of these gives null where there is nothing to do. */
export const play = <T extends Types>(game: Game<T>, progress: Progress<T>, move: T['move']) =>
  redo(game, { ...progress, moves: [...movesOnBoard(progress), move] });

export function redo<T extends Types>(game: Game<T>, progress: Progress<T>): Stepped<T> | null {
  const { moves, played } = progress;
  const state = played < moves.length && game.apply(progress.state, moves[played]);
  if (!state) return null;
  return stepped(progress, moves[played], {
    ...progress,
    ...standing(game, state, played + 1, progress),
  });
}

export function undo<T extends Types>(game: Game<T>, progress: Progress<T>): Stepped<T> | null {
  const last = progress.played - 1;
  return last < 0 ? null : stepped(progress, progress.moves[last], replay(game, progress, last));
}

/** Whether dropping it would lose moves, counting those that only Redo can bring back. */
export const isUnfinished = ({ moves, outcome }: Progress<Types>): boolean =>
  moves.length > 0 && !outcome;

export const isHelped = ({ hints, checks, revealed }: Progress<Types>): boolean =>
  hints + checks > 0 || revealed;

export const sameData = (a: unknown, b: unknown): boolean =>
  JSON.stringify(a) === JSON.stringify(b);

export const samePuzzle = <T extends Types>(
  { link }: PuzzleGame<T>,
  a: T['puzzle'],
  b: T['puzzle'],
): boolean => sameData(link.write(a), link.write(b));

const momentOf = ({ id, played, hint, showing, marking, moves }: Progress<Types>) => ({
  id,
  played,
  hint,
  showing,
  marking,
  moves,
});

export const isSameMoment = (a: Progress<Types>, b: Progress<Types>): boolean =>
  a === b || sameData(momentOf(a), momentOf(b));
