import { Square } from '../../../board/geometry';
import { quietPatternsOf } from '../method/methods';
import { Position, pressAll, RULE_SETS, tally } from '../rules';
import { shortestSolution } from '../solver/shortest';
import { Counts, nearestShortest, total } from './nearest';

/** A game that was won. */
export interface Win {
  readonly start: Position;
  readonly presses: readonly Square[];
}

export interface Analysis {
  /** The shortest solution that is nearest to the player's. */
  readonly nearest: Counts;
  /** The first move, from 1, that left the goal no nearer. */
  readonly slip: number | null;
}

export const movesLeft = (position: Position): number => shortestSolution(position)?.length ?? 0;

/** A move gains one at most, so a game that is off par stays so, and halving finds where it left. */
function firstSlip({ start, presses }: Win, par: number): number | null {
  if (presses.length === par) return null;
  let [onPar, offPar] = [0, par];
  while (offPar - onPar > 1) {
    const middle = (onPar + offPar) >>> 1;
    if (middle + movesLeft(pressAll(start, presses.slice(0, middle))) === par) onPar = middle;
    else offPar = middle;
  }
  return offPar;
}

export function analyze(win: Win): Analysis {
  const { start, presses } = win;
  const patterns = quietPatternsOf(start).map((pattern) => tally(start, pattern));
  const nearest = nearestShortest(tally(start, presses), patterns, RULE_SETS[start.rules].colors);
  return { nearest, slip: firstSlip(win, total(nearest)) };
}

/** What Review asks of its worker. */
export const REVIEW_JOBS = { analyze, movesLeft };
