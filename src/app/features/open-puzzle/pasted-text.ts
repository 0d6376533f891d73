import { Result } from '../../core/result';
import { LoadedGame, PastedPuzzle } from '../../engine/game';
import { PASTE_FAULTS } from '../../table/words';

const MAX_BYTES = 1_000_000;

export const isTooLong = (text: string): boolean =>
  text.length > MAX_BYTES || new Blob([text]).size > MAX_BYTES;

export type FoundPuzzle = PastedPuzzle & { readonly path: string };
type Reader = Pick<LoadedGame, 'path' | 'linkParameters' | 'readLink' | 'readText'>;

/** Finds the puzzle in a link to any game, or else in text that a game can read. */
export function readPastedText(text: string, games: readonly Reader[]): Result<FoundPuzzle> {
  if (isTooLong(text)) return { error: PASTE_FAULTS.tooLong };
  if (!text.trim()) return { error: PASTE_FAULTS.empty };

  // The link may stand in a sentence, or have lost its first half.
  const [, path, query = ''] = /#\/([a-z][a-z-]{2,})\/?(?:\?([^\s<>"'`*)\]]*))?/.exec(text) ?? [];
  const linked = games.find((game) => game.path === path);
  if (linked) {
    const link = Object.fromEntries(
      new URLSearchParams(query.replace(/[.,;!]$/, '').replaceAll('&amp;', '&')),
    );
    if (!linked.linkParameters.some((name) => name in link))
      return { error: PASTE_FAULTS.noPuzzle };
    const puzzle = linked.readLink(link);
    return 'error' in puzzle ? puzzle : { value: { path, link } };
  }

  const game = games.find(({ readText }) => readText);
  if (!game?.readText) return { error: PASTE_FAULTS.foreignLink };
  const puzzle = game.readText(text);
  if ('value' in puzzle) return { value: { ...puzzle.value, path: game.path } };
  return /^\s*https?:[^#]*(#\/.*)?\s*$/.test(text) ? { error: PASTE_FAULTS.foreignLink } : puzzle;
}
