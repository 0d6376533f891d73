import { Color } from '../core/color';
import { Size } from '../core/grid';

/** All that a player may know of one square. */
export interface SquareView {
  /** "blue", "covered" */
  readonly state: string;
  /** Follows the state in the square's name: "hint", "30%". */
  readonly note?: string;
  readonly color: Color;
  /** An SVG path, stroked on a 24 by 24 square, so that color is never the only sign. */
  readonly mark: string;
  /** A few characters drawn on the square. The note says the same in words. */
  readonly text?: string;
  /** The jump keys stop here. */
  readonly needsWork: boolean;
  /** Reading the whole board names this square. */
  readonly matters: boolean;
}

export interface Board {
  readonly size: Size;
  readonly squares: readonly SquareView[];
  /** The state of the squares that need work, and that of those that do not matter. */
  readonly workState: string;
  readonly plainState: string;
}

/** Add this to a mark to point the square out. */
export const POINTER_MARK = 'M4 8V4h4M16 4h4v4M20 16v4h-4M8 20H4v-4';

export const describeSquare = ({ state, note }: SquareView): string =>
  note ? `${state}, ${note}` : state;

export const sameView = (a: SquareView, b: SquareView): boolean =>
  a.state === b.state &&
  a.note === b.note &&
  a.color === b.color &&
  a.mark === b.mark &&
  a.text === b.text;
