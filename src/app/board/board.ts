import { Color } from '../core/color';
import { Size } from '../core/grid';
import type { Motion } from './motion';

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
  /** The jump keys stop here. */
  readonly needsWork: boolean;
  /** While any square is urgent, the jump keys stop only at those. */
  readonly urgent?: boolean;
  /** Reading the whole board names this square. */
  readonly matters: boolean;
  /** Reading the whole board names this square before the rest. */
  readonly leads?: boolean;
}

export interface Board {
  readonly size: Size;
  readonly squares: readonly SquareView[];
  /** A word for the squares that the jump keys stop at, and the state of those that do not matter. */
  readonly workState: string;
  readonly plainState: string;
  /** The color between the squares. */
  readonly backdrop?: Color;
  /** How a square that a move has changed comes in. */
  readonly motion?: Motion;
  /** For a game with more than one: "Enemy waters". */
  readonly name?: string;
  /** Stands beside this one, only for viewing. */
  readonly second?: Board;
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
  a.joins === b.joins;
