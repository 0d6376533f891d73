import { Result } from '../../core/result';
import { Destination, destinationOf } from '../../engine/destination';
import { Game } from '../../engine/game';
import { PastedPuzzle, TextReader } from '../../table/game-definition';
import { PASTE_FAULTS } from './words';

const MAX_BYTES = 1_000_000;
/** The link may stand in a sentence, or have lost its first half. */
const LINK = /#\/([a-z][a-z-]{2,})(\/daily)?\/?(?:\?([^\s<>"'`*)\]]*))?/;

export const isTooLong = (text: string): boolean =>
  text.length > MAX_BYTES || new Blob([text]).size > MAX_BYTES;

export interface Reader {
  readonly game: Game;
  readonly readText?: TextReader;
}

export interface FoundPuzzle extends PastedPuzzle {
  /** The game's key, and the route that takes `link` as its query. */
  readonly key: string;
  readonly path: string;
  readonly destination: Destination;
}

function found(
  game: Game,
  daily: string,
  puzzle: PastedPuzzle,
  today: string,
): Result<FoundPuzzle> {
  const place = destinationOf(game, daily !== '', puzzle.link, today);
  if ('error' in place) return place;
  if (Object.keys(place.value).length === 0) return { error: PASTE_FAULTS.noPuzzle };
  return { value: { ...puzzle, key: game.key, path: game.key + daily, destination: place.value } };
}

/** Finds the puzzle in a link to any game, or else in text that a game can read. */
export function readPastedText(
  text: string,
  readers: readonly Reader[],
  today: string,
): Result<FoundPuzzle> {
  if (isTooLong(text)) return { error: PASTE_FAULTS.tooLong };
  if (!text.trim()) return { error: PASTE_FAULTS.empty };

  const [, key, daily = '', query = ''] = LINK.exec(text) ?? [];
  const linked = readers.find(({ game }) => game.key === key);
  if (linked) {
    const link = Object.fromEntries(
      new URLSearchParams(query.replace(/[.,;!]$/, '').replaceAll('&amp;', '&')),
    );
    return found(linked.game, daily, { link }, today);
  }

  const reader = readers.find(({ readText }) => readText);
  if (!reader?.readText) return { error: PASTE_FAULTS.foreignLink };
  const puzzle = reader.readText(text);
  if ('value' in puzzle) return found(reader.game, '', puzzle.value, today);
  return /^\s*https?:[^#]*(#\/.*)?\s*$/.test(text) ? { error: PASTE_FAULTS.foreignLink } : puzzle;
}
