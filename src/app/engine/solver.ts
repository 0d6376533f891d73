/** What a game works out in a worker. */
export interface Solver<Puzzle, State, Advice, Aim = never> {
  /** Only asked of a state that is not yet won. */
  advise(state: State): Advice;
  par(puzzle: Puzzle): number;
  /** A computer opponent's move, from what it has been told. */
  reply?(aim: Aim): number;
}

export type Task<Puzzle = object, State = object, Aim = object> =
  { readonly advise: State } | { readonly par: Puzzle } | { readonly reply: Aim };

export function perform<Puzzle, State, Advice, Aim>(
  solver: Solver<Puzzle, State, Advice, Aim>,
  task: Task<Puzzle, State, Aim>,
): Advice | number | undefined {
  if ('reply' in task) return solver.reply?.(task.reply);
  return 'par' in task ? solver.par(task.par) : solver.advise(task.advise);
}

/** The whole of a game's worker script. */
export function serve<Puzzle, State, Advice, Aim>(
  solver: Solver<Puzzle, State, Advice, Aim>,
): void {
  addEventListener('message', ({ data }: MessageEvent<Task<Puzzle, State, Aim>>) =>
    postMessage(perform(solver, data)),
  );
}
