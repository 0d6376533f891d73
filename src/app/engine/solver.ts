import { Types } from './game';

/** What a worker can be asked, by name. */
type Jobs = Readonly<Record<string, (subject: never) => unknown>>;

/** What a game works out in a worker. */
export type Solver<T extends Types> = Jobs & {
  /** Only asked of a game that is not over. */
  advise(known: T['known']): T['advice'];
  /** Only asked of a game that has a par. */
  par?(puzzle: T['puzzle']): number;
};

/** Only asked for a puzzle that its game's `review` finds undealt or unvetted. */
export type Preparer<T extends Types> = Jobs & { prepare(puzzle: T['puzzle']): T['puzzle'] };

/** The whole of a worker's script. A message is one job's name and its subject. */
export function serve(jobs: Jobs): void {
  addEventListener('message', ({ data }: MessageEvent<Record<string, never>>) => {
    for (const [job, subject] of Object.entries(data)) postMessage(jobs[job](subject));
  });
}
