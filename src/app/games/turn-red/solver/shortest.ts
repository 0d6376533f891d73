import { Square } from '../../../board/geometry';
import { Position } from '../rules';
import { shortestByTransform } from './shortest-classic';
import { shortestByEquations } from './shortest-any-rules';

/**
 * The fewest presses that solve the position, in ascending order, or null if none do. A square that
 * needs two presses is listed twice.
 */
export const shortestSolution = (position: Position): Square[] | null =>
  (position.rules === 'classic' ? shortestByTransform : shortestByEquations)(position);
