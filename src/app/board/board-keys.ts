import {
  columnOf,
  Direction,
  neighbor,
  rowOf,
  Size,
  Square,
  squareAt,
  squareCount,
} from '../core/grid';
import { KEY_LABELS } from './words';
import { Shortcut } from './shortcut';

export interface BoardKey {
  readonly keys: readonly Shortcut[];
  readonly label: string;
  /** The square to move to, or the direction in which the board ends. */
  readonly target: (size: Size, from: Square) => Square | Direction;
}

const step = (key: Shortcut, direction: Direction): BoardKey => ({
  keys: [key],
  label: KEY_LABELS[direction],
  target: (size, from) => neighbor(size, from, direction) ?? direction,
});

export const MOVE_KEYS: readonly BoardKey[] = [
  step('ArrowUp', 'up'),
  step('ArrowDown', 'down'),
  step('ArrowLeft', 'left'),
  step('ArrowRight', 'right'),
  {
    keys: ['Home'],
    label: KEY_LABELS.rowStart,
    target: (size, from) => squareAt(size, rowOf(size, from), 0),
  },
  {
    keys: ['End'],
    label: KEY_LABELS.rowEnd,
    target: (size, from) => squareAt(size, rowOf(size, from), size.columns - 1),
  },
  {
    keys: ['PageUp'],
    label: KEY_LABELS.columnTop,
    target: (size, from) => squareAt(size, 0, columnOf(size, from)),
  },
  {
    keys: ['PageDown'],
    label: KEY_LABELS.columnBottom,
    target: (size, from) => squareAt(size, size.rows - 1, columnOf(size, from)),
  },
  { keys: ['Control+Home'], label: KEY_LABELS.first, target: () => 0 },
  { keys: ['Control+End'], label: KEY_LABELS.last, target: (size) => squareCount(size) - 1 },
];

export const ACTIVATE_KEYS = { keys: ['Enter', 'Space'], label: KEY_LABELS.activate };
