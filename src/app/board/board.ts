import { Color } from '../color/color';
import { Size } from '../grid/grid';

/** All that a player may know of one square. */
export interface Look {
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
  readonly squares: readonly Look[];
  /** The state of the squares that need work, and that of those that do not matter. */
  readonly workState: string;
  readonly plainState: string;
}

/** Add this to a mark to point the square out. */
export const POINTER_MARK = 'M4 8V4h4M16 4h4v4M20 16v4h-4M8 20H4v-4';

export const describeLook = ({ state, note }: Look): string => (note ? `${state}, ${note}` : state);

export const sameLook = (a: Look, b: Look): boolean =>
  a.state === b.state &&
  a.note === b.note &&
  a.color === b.color &&
  a.mark === b.mark &&
  a.text === b.text;
