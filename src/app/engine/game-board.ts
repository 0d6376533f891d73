import { Board, SquareView } from '../board/board';
import { Square } from '../board/geometry';

/** A square as the grid draws it, with what the questions about the board need to know. */
export interface GameSquare extends SquareView {
  /** One character, for Board as text: "-" for the plainest, and "x" for what is sought or to be fixed. */
  readonly sign: string;
  /** The jump keys stop here. */
  readonly needsWork: boolean;
  /** Reading the whole board names this square. */
  readonly matters: boolean;
  /** Reading the whole board names this square before the rest. */
  readonly leads?: boolean;
}

export interface GameBoard extends Board {
  readonly squares: readonly GameSquare[];
  /** A word for the squares that the jump keys stop at, and the state of those that do not matter. */
  readonly workState: string;
  readonly plainState: string;
  /** For a game with more than one: "Enemy waters". */
  readonly name?: string;
  /** What is written over it, where the name would not fit. */
  readonly caption?: string;
  /** What reading the whole board says, where state by state would not do. */
  readonly reading?: string;
  /** What choosing a square says, on a board that is only for viewing. */
  readonly refusal?: string;
  /** The squares that playing one would change, if that is not just itself. */
  readonly reach?: (square: Square) => readonly Square[];
}
