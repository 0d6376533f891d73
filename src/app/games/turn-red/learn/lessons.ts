import { Square } from '../../../board/geometry';
import { parseSquare } from '../../../core/square-names';
import { Position, RuleName, solvedPosition, tally, unpressAll } from '../rules';

interface Board {
  readonly position: Position;
  /** Its shortest solution, in the order that it is taught. */
  readonly presses: readonly Square[];
}

/** One board, with a cue for each press. */
export interface Basic extends Board {
  readonly topic: 'press' | 'edges' | 'overlap' | 'order' | 'rows' | 'bottom' | 'par';
}

/** A board with cues, and then one without. */
export interface Advanced extends Board {
  readonly topic: 'notes' | 'onePass' | 'quiet' | Exclude<RuleName, 'classic'>;
  readonly solo: Position;
}

export type Lesson = Basic | Advanced;

function board(side: number, names: string, rules: RuleName = 'classic'): Board {
  const size = { rows: side, columns: side };
  const presses = names.split(' ').map((name) => parseSquare(size, name) ?? NaN);
  return { presses, position: unpressAll(solvedPosition(size, rules), presses) };
}

const boards = (side: number, cued: string, solo: string, rules?: RuleName) => ({
  ...board(side, cued, rules),
  solo: board(side, solo, rules).position,
});

/** A lesson's address is its place here, so a new one goes at the end. */
export const LESSONS: readonly Lesson[] = [
  { topic: 'press', ...board(3, 'B2') },
  { topic: 'edges', ...board(4, 'A1 D3') },
  { topic: 'overlap', ...board(5, 'B3 D3') },
  { topic: 'order', ...board(4, 'A4 D1') },
  { topic: 'rows', ...board(4, 'B2 D2 A3 C4') },
  { topic: 'bottom', ...board(3, 'B1 A2 B2 C2') },
  { topic: 'par', ...board(5, 'B2 C3 E5') },
  { topic: 'notes', ...boards(5, 'E1 E2 C3 B4 D4 A5', 'A1 A3 C3 B4 C4 E4') },
  { topic: 'onePass', ...boards(5, 'E1 C3 B4 D4 A5', 'B1 A2 C2 C3 D3 A4 D5') },
  { topic: 'quiet', ...boards(5, 'A1 C1 E1 A2 C2 E3', 'A1 C1 A2 B3 C4 E4') },
  { topic: 'wrap', ...boards(5, 'A3 E3 D4 A5', 'A1 B2 C3 D3', 'wrap') },
  { topic: 'diagonal', ...boards(5, 'D1 E1 E2', 'D1 B2 D3 A5 C5', 'diagonal') },
  { topic: 'three', ...boards(4, 'A1 D1 A3', 'A1 B2 B2 C3', 'three') },
];

/** Null for Classic, which all the rest teach. */
export function lessonPathOf(rules: RuleName): string | null {
  const number = LESSONS.findIndex(({ topic }) => topic === rules) + 1;
  return number > 0 ? `learn/${number}` : null;
}

/** The lesson's presses that are still to be made, and those in effect that are no part of it. */
export function standing({ position, presses }: Board, moves: readonly Square[]) {
  const inEffect = tally(position, moves).flatMap((times, square) => (times ? square : []));
  return {
    toPress: presses.filter((square) => !inEffect.includes(square)),
    stray: inEffect.filter((square) => !presses.includes(square)),
  };
}
