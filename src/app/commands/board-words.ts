import { Words } from '../core/language';
import { capital } from '../core/words';

/** A state is what a game calls a square: "blue", "covered", "cruiser, sunk". */
const english = {
  edges: { up: 'Top edge.', down: 'Bottom edge.', left: 'Left edge.', right: 'Right edge.' },
  /** Each is followed by a colon and the state on that side, or `edge`. */
  sides: { up: 'Above', down: 'Below', left: 'Left', right: 'Right' },
  edge: 'edge',
  side: (side: string, state: string) => `${side}: ${state}.`,
  span: (first: string, last: string) => `${first} to ${last}`,
  row: (number: number, runs: string) => `Row ${number}: ${runs}.`,
  column: (name: string, runs: string) => `Column ${name}: ${runs}.`,
  allAlike: (state: string) => `Every square is ${state}.`,
  byName: (state: string, names: string) => `${capital(state)}: ${names}.`,
  /** The rows that have such squares follow. */
  byRow: (state: string) => `${capital(state)} squares.`,
};

declare module '../core/language' {
  interface Translation {
    board: typeof english;
  }
}

export const BOARD_WORDS = new Words('board', english);
