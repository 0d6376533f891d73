import { Size, Square, squareCount } from '../board/geometry';
import { isList, isOneOf, isRecord, isText, isWhole } from '../core/format';
import { Link, LinkFormat, Saves, Types } from './game';

/** A game in which a move is a square, and nothing is ever half made. */
export interface SquareTypes extends Types {
  readonly verb: never;
  readonly move: Square;
  readonly draft: never;
}

const isLink = (data: unknown): data is Link => isRecord(data) && Object.values(data).every(isText);

export function readStoredLink<Puzzle>(link: LinkFormat<Puzzle>, data: unknown): Puzzle | null {
  const puzzle = isLink(data) && link.read(data);
  return puzzle && 'value' in puzzle ? puzzle.value : null;
}

/** Such a game stores its puzzle as its link's parameters. */
export const squareSaves = <T extends SquareTypes>(
  link: LinkFormat<T['puzzle']>,
  sizeOf: (puzzle: T['puzzle']) => Size,
): Saves<T> => ({
  version: 2,
  // Version 1 had the link's parameters among its own fields, and Battleship's moves were clicks.
  upgrade(save) {
    const names = link.parameters.filter((name) => name in save);
    const puzzle = Object.fromEntries(names.map((name) => [name, `${save[name]}`]));
    const moves = save['moves'] ?? save['clicks'];
    const played = isList(moves) ? moves.length : 0;
    return { played, ...save, puzzle, moves, hint: null, showing: false };
  },
  write: link.write,
  read: (data) => readStoredLink(link, data),
  isMove: (data, puzzle): data is T['move'] => isWhole(0, squareCount(sizeOf(puzzle)) - 1)(data),
  isDraft: isOneOf(),
});
