import { Clues } from './clues';
import { Color } from './ink';
import { Size, Square } from './geometry';

export type Motion = 'turn' | 'splash' | 'blast' | 'sink';

export interface Paint {
  readonly color: Color;
  /** An SVG path, stroked on a 24 by 24 square, so that color is never the only sign. */
  readonly mark: string;
  /** For a mark that is only texture. Others are black or white, whichever shows best. */
  readonly markColor?: Color;
}

/** An SVG path, with its attributes. */
export interface Layer {
  readonly path: string;
  readonly fill?: Color;
  readonly stroke?: Color;
  readonly width?: number;
  readonly transform?: string;
}

export type Drawing = readonly Layer[];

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
  /** It has a broken ring, as the squares that a hint reasons from do. */
  readonly cited?: boolean;
  /** It lies level with the backdrop, and is not a tile. */
  readonly flat?: boolean;
  /** Over the mark, 24 by 24. It takes half of each gap too, and so can join a neighbor's. */
  readonly drawing?: Drawing;
  /** How it comes in, if not as the board's other squares do. */
  readonly motion?: Motion;
  /** A finger drags it, and not the page. */
  readonly movable?: boolean;
  /** Playing it would do nothing, so switch scanning passes it by. */
  readonly spent?: boolean;
  /** It is likely to be played next, so jump keys and switch scanning come to it first. */
  readonly urgent?: boolean;
}

export interface Board {
  readonly size: Size;
  readonly squares: readonly SquareView[];
  readonly clues?: Clues;
  /** The color between the squares. */
  readonly backdrop?: Color;
  /** How a square that a move has changed comes in. */
  readonly motion?: Motion;
  /** Lets a drag paint a line, and gives the board as it would be if the drag ended there. */
  readonly painted?: (from: Square, to: Square) => Board;
}

export const describeSquare = ({ state, note }: SquareView): string =>
  note ? `${state}, ${note}` : state;

export const sameView = (a: SquareView, b: SquareView): boolean =>
  a.state === b.state &&
  a.note === b.note &&
  a.color === b.color &&
  a.mark === b.mark &&
  a.markColor === b.markColor &&
  a.figure === b.figure &&
  a.spent === b.spent &&
  a.urgent === b.urgent &&
  a.movable === b.movable &&
  a.pointed === b.pointed &&
  a.cited === b.cited &&
  a.flat === b.flat &&
  (a.drawing === b.drawing || JSON.stringify(a.drawing) === JSON.stringify(b.drawing));
