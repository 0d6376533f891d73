import { parseLink } from '../link';
import { Puzzle } from '../puzzle';

export type Topic = 'counting' | 'neighbors' | 'shapes' | 'longest' | 'whatIf';

export interface Lesson {
  readonly topic: Topic;
  readonly puzzle: Puzzle;
}

/** Each opens with the step that its text gives, and counting and neighbors finish it. */
const LINKS: readonly (readonly [
  Topic,
  ships: string,
  rows: string,
  columns: string,
  given: string,
])[] = [
  ['counting', '3-1', '0-1-1-2', '0-3-0-1', ''],
  ['neighbors', '2-1-1-1', '1-1-1-2', '1-1-1-2', 'A3s'],
  ['shapes', '3-2-1', '0-2-0-0-4', '1-0-2-2-1', 'D2r-D5m'],
  ['longest', '4-2-1-1-1', '2-1-1-3-1-1', '1-4-1-1-1-1', 'B2w-F4w-D5w'],
  ['whatIf', '2-2-1-1', '2-0-2-2', '1-2-1-2', 'A2w-B2w-C2w-D2w-C3w'],
];

export const LESSONS = LINKS.flatMap(([topic, ships, rows, columns, given]): Lesson[] => {
  const read = parseLink({ ships, rows, columns, given });
  return 'value' in read ? [{ topic, puzzle: read.value }] : [];
});
