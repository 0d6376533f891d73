import { Result } from '../../core/result';
import { Destination, destinationOf, SENTENCE_END } from '../../address/destination';
import { Link } from '../../engine/game';
import { GameDefinition } from '../../contracts/game-definition';
import { PuzzleEditor, Reading } from '../../contracts/puzzle-editor';
import { fault } from './words';

const MAX_BYTES = 1_000_000;
/** The link may stand in a sentence, or have lost its first half. */
const LINK =
  /#\/\/{0,2}([a-z][a-z-]{2,})((?:\/{1,3}[a-z\d]{1,20}){0,4})\/?(?:\?([^\s<>"'`*)\]]*))?/g;

/** Where mail has broken a long query: after a joining sign, or before more of the query. */
const WRAP = /(?<=[-&=])\r?\n[> ]{0,4}(?=\w)|\r?\n[> ]{0,4}(?=[-&=]\w|[\w-]{1,80}[&=]\w)/g;

export const isTooLong = (text: string): boolean =>
  text.length > MAX_BYTES || new Blob([text]).size > MAX_BYTES;

export interface FoundPuzzle {
  readonly definition: GameDefinition;
  /** The route that takes `link` as its query. */
  readonly path: string;
  readonly link: Link;
  readonly destination: Destination;
}

/** The link of a puzzle that would replace the free game. */
export const freeLinkOf = ({ definition, destination }: FoundPuzzle): Link | null =>
  'puzzle' in destination && destination.puzzle
    ? definition.game.link.write(destination.puzzle)
    : null;

function follow(
  definition: GameDefinition,
  subpath: string,
  link: Link,
  today: string,
): Result<FoundPuzzle> {
  const path = definition.game.key + subpath;
  if (subpath && subpath !== '/daily') {
    // Whether it has that level or lesson is for the way to play to judge.
    const isWay = definition.ways?.some((way) => way.path === subpath.split('/')[1]);
    return isWay
      ? { value: { definition, path, link: {}, destination: {} } }
      : fault('foreignLink');
  }
  const place = destinationOf(definition.game, subpath !== '', link, today);
  if ('error' in place) return place;
  if (Object.keys(place.value).length === 0) return fault('noPuzzle');
  return { value: { definition, path, link, destination: place.value } };
}

/** Where a board that was typed or drawn leads, or why it cannot be played. */
export const placeOf = (definition: GameDefinition, puzzle: object, today: string) =>
  follow(definition, '', definition.game.link.write(puzzle), today);

/** Finds the puzzle in a link to any game. Gives null for text with no such link. */
export function findLink(
  text: string,
  games: readonly GameDefinition[],
  today: string,
): Result<FoundPuzzle> | null {
  const links = [...text.replace(WRAP, '').matchAll(LINK)].flatMap(
    ([, key, route = '', pasted = '']) => {
      const subpath = route.replace(/\/+/g, '/');
      const definition = games.find(({ game }) => game.key === key);
      const query = pasted.replace(SENTENCE_END, '').replaceAll('&amp;', '&');
      return definition ? { key, definition, subpath, query } : [];
    },
  );
  // A link to a game's front page is no rival to one that has a puzzle.
  const puzzles = links.filter(({ subpath, query }) => subpath || query);
  if (new Set(puzzles.map(({ key, subpath, query }) => key + subpath + query)).size > 1)
    return fault('severalLinks');
  const link = puzzles.at(0) ?? links.at(0);
  if (!link) return null;
  const { definition, subpath, query } = link;
  return follow(definition, subpath, Object.fromEntries(new URLSearchParams(query)), today);
}

/** Reads text that has no Gridplay link in it. */
export function readBoard(text: string, editor: PuzzleEditor, setting: unknown): Reading {
  const trimmed = text.trim();
  if (!trimmed) return fault('empty');
  const reading = editor.read(text, setting);
  const isForeign = 'error' in reading && /^https?:[^#\s]*(#\/\S*)?$/.test(trimmed);
  return isForeign ? fault('foreignLink') : reading;
}
