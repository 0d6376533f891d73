import { Square } from '../../../board/geometry';
import { parseSquare } from '../../../core/square-names';
import { Position, solvedPosition, tally, unpressAll } from '../rules';

export type Topic = 'press' | 'edges' | 'overlap' | 'order' | 'rows' | 'bottom' | 'par';

export interface Lesson {
  readonly topic: Topic;
  readonly position: Position;
  /** The presses that it teaches, in the order that it teaches them. */
  readonly presses: readonly Square[];
}

function lesson(topic: Topic, side: number, names: string): Lesson {
  const size = { rows: side, columns: side };
  const presses = names.split(' ').map((name) => parseSquare(size, name) ?? NaN);
  return { topic, presses, position: unpressAll(solvedPosition(size), presses) };
}

export const LESSONS: readonly Lesson[] = [
  lesson('press', 3, 'B2'),
  lesson('edges', 4, 'A1 D3'),
  lesson('overlap', 5, 'B3 D3'),
  lesson('order', 4, 'A4 D1'),
  lesson('rows', 4, 'B2 D2 A3 C4'),
  lesson('bottom', 3, 'B1 A2 B2 C2'),
  lesson('par', 5, 'B2 C3 E5'),
];

/** The lesson's presses that are still to be made, and those in effect that are no part of it. */
export function standing({ position, presses }: Lesson, moves: readonly Square[]) {
  const inEffect = tally(position, moves).flatMap((times, square) => (times ? square : []));
  return {
    toPress: presses.filter((square) => !inEffect.includes(square)),
    stray: inEffect.filter((square) => !presses.includes(square)),
  };
}
