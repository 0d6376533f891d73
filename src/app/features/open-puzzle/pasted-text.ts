import { Result } from '../../core/result';
import { Destination, destinationOf, SENTENCE_END } from '../../address/destination';
import { PuzzleGame, Link } from '../../engine/game';
import { GameDefinition } from '../../contracts/game-definition';
import { PuzzleEditor, Reading } from '../../contracts/puzzle-editor';
import { OPEN_PUZZLE_WORDS } from './words';

const MAX_BYTES = 1_000_000;
/** The link may stand in a sentence, or have lost its first half. */
const LINK = /#\/([a-z][a-z-]{2,})((?:\/[a-z\d]{1,20}){0,4})\/?(?:\?([^\s<>"'`*)\]]*))?/g;

export const isTooLong = (text: string): boolean =>
  text.length > MAX_BYTES || new Blob([text]).size > MAX_BYTES;

type Linkable = Pick<GameDefinition, 'game' | 'ways'>;

export interface FoundPuzzle {
  /** The game's key, and the route that takes `link` as its query. */
  readonly key: string;
  readonly path: string;
  readonly link: Link;
  readonly destination: Destination;
}

function follow(game: PuzzleGame, subpath: string, link: Link, today: string): Result<FoundPuzzle> {
  const place = destinationOf(game, subpath !== '', link, today);
  if ('error' in place) return place;
  if (Object.keys(place.value).length === 0)
    return { error: OPEN_PUZZLE_WORDS.phrase((words) => words.noPuzzle) };
  return { value: { key: game.key, path: game.key + subpath, link, destination: place.value } };
}

/** Whether it has that level or lesson is for the way to play to judge. */
function followWay({ game, ways }: Linkable, subpath: string): Result<FoundPuzzle> {
  return ways?.some(({ path }) => path === subpath.split('/')[1])
    ? { value: { key: game.key, path: game.key + subpath, link: {}, destination: {} } }
    : { error: OPEN_PUZZLE_WORDS.phrase((words) => words.foreignLink) };
}

/** Where a board that was typed or drawn leads, or why it cannot be played. */
export const placeOf = (game: PuzzleGame, puzzle: object, today: string): Result<FoundPuzzle> =>
  follow(game, '', game.link.write(puzzle), today);

/** Finds the puzzle in a link to any game. Gives null for text with no such link. */
export function findLink(
  text: string,
  games: readonly Linkable[],
  today: string,
): Result<FoundPuzzle> | null {
  const links = [...text.matchAll(LINK)].flatMap(([, key, subpath = '', query = '']) => {
    const definition = games.find(({ game }) => game.key === key);
    return definition
      ? {
          key,
          definition,
          subpath,
          query: query.replace(SENTENCE_END, '').replaceAll('&amp;', '&'),
        }
      : [];
  });
  // A link to a game's front page is no rival to one that has a puzzle.
  const puzzles = links.filter(({ subpath, query }) => subpath || query);
  if (new Set(puzzles.map(({ key, subpath, query }) => key + subpath + query)).size > 1)
    return { error: OPEN_PUZZLE_WORDS.phrase((words) => words.severalLinks) };
  const link = puzzles.at(0) ?? links.at(0);
  if (!link) return null;
  const { definition, subpath, query } = link;
  return subpath && subpath !== '/daily'
    ? followWay(definition, subpath)
    : follow(definition.game, subpath, Object.fromEntries(new URLSearchParams(query)), today);
}

/** Reads text that has no Gridplay link in it. */
export function readBoard(text: string, editor: PuzzleEditor, rules: string): Reading {
  const trimmed = text.trim();
  if (!trimmed) return { error: OPEN_PUZZLE_WORDS.phrase((words) => words.empty) };
  const reading = editor.read(text, rules);
  const isForeign = 'error' in reading && /^https?:[^#\s]*(#\/\S*)?$/.test(trimmed);
  return isForeign ? { error: OPEN_PUZZLE_WORDS.phrase((words) => words.foreignLink) } : reading;
}
