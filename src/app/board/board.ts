import { Clues } from './clues';
import { Color } from './ink';
import { Size } from './geometry';

export type Motion = 'turn' | 'splash';

export interface Paint {
  readonly color: Color;
  /** An SVG path, stroked on a 24 by 24 square, so that color is never the only sign. */
  readonly mark: string;
}

/** All that a player may know of one square. */
export interface SquareView extends Paint {
  /** "blue", "covered" */
  readonly state: string;
  /** Follows the state in the square's name: "hint", "30%". */
  readonly note?: string;
  /** A number drawn on the square: "30%". The note says the same in words. */
  readonly figure?: string;
  /** It has a ring around it, as a hint does. */
  readonly pointed?: boolean;
  /** It lies level with the backdrop, and is not a tile. */
  readonly flat?: boolean;
  /** The sides on which it is one piece with its neighbor: "left right". */
  readonly joins?: string;
  /** A finger drags it, and not the page. */
  readonly movable?: boolean;
  /** Playing it would do nothing, so switch scanning passes it by. */
  readonly spent?: boolean;
}

export interface Board {
  readonly size: Size;
  readonly squares: readonly SquareView[];
  readonly clues?: Clues;
  /** The color between the squares. */
  readonly backdrop?: Color;
  /** How a square that a move has changed comes in. */
  readonly motion?: Motion;
}

export const describeSquare = ({ state, note }: SquareView): string =>
  note ? `${state}, ${note}` : state;

export const sameView = (a: SquareView, b: SquareView): boolean =>
  a.state === b.state &&
  a.note === b.note &&
  a.color === b.color &&
  a.mark === b.mark &&
  a.figure === b.figure &&
  a.spent === b.spent &&
  a.movable === b.movable &&
  a.pointed === b.pointed &&
  a.flat === b.flat &&
  a.joins === b.joins;
