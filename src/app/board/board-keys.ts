import {
  columnOf,
  Direction,
  neighbor,
  rowOf,
  Size,
  Square,
  squareAt,
  squareCount,
} from './geometry';
import { Shortcut } from './shortcut';

/** Help has a label for each. */
export type KeyAction =
  Direction | 'rowStart' | 'rowEnd' | 'columnTop' | 'columnBottom' | 'first' | 'last' | 'activate';

export interface BoardKey {
  readonly keys: readonly Shortcut[];
  readonly action: KeyAction;
  /** The square to move to, or the direction in which the board ends. */
  readonly target: (size: Size, from: Square) => Square | Direction;
}

const step = (key: Shortcut, direction: Direction): BoardKey => ({
  keys: [key],
  action: direction,
  target: (size, from) => neighbor(size, from, direction) ?? direction,
});

export const MOVE_KEYS: readonly BoardKey[] = [
  step('ArrowUp', 'up'),
  step('ArrowDown', 'down'),
  step('ArrowLeft', 'left'),
  step('ArrowRight', 'right'),
  {
    keys: ['Home'],
    action: 'rowStart',
    target: (size, from) => squareAt(size, rowOf(size, from), 0),
  },
  {
    keys: ['End'],
    action: 'rowEnd',
    target: (size, from) => squareAt(size, rowOf(size, from), size.columns - 1),
  },
  {
    keys: ['PageUp'],
    action: 'columnTop',
    target: (size, from) => squareAt(size, 0, columnOf(size, from)),
  },
  {
    keys: ['PageDown'],
    action: 'columnBottom',
    target: (size, from) => squareAt(size, size.rows - 1, columnOf(size, from)),
  },
  { keys: ['Control+Home'], action: 'first', target: () => 0 },
  { keys: ['Control+End'], action: 'last', target: (size) => squareCount(size) - 1 },
];

export const ACTIVATE_KEYS = { keys: ['Enter', 'Space'], action: 'activate' as const };
