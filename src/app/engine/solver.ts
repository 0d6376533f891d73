/** What a game works out in a worker. */
export interface Solver<Puzzle, State, Advice> {
  /** Only asked of a state that is not yet won. */
  advise(state: State): Advice;
  par(puzzle: Puzzle): number;
}

export type Task<Puzzle = object, State = object> =
  { readonly advise: State } | { readonly par: Puzzle };

export const perform = <Puzzle, State, Advice>(
  solver: Solver<Puzzle, State, Advice>,
  task: Task<Puzzle, State>,
): Advice | number => ('par' in task ? solver.par(task.par) : solver.advise(task.advise));

/** The whole of a game's worker script. */
export function serve<Puzzle, State, Advice>(solver: Solver<Puzzle, State, Advice>): void {
  addEventListener('message', ({ data }: MessageEvent<Task<Puzzle, State>>) =>
    postMessage(perform(solver, data)),
  );
}
