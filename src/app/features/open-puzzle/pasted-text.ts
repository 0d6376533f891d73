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

/** A link that ends in a long code, such as a battle's. It may be broken anywhere, and knows its own end. */
const CODED =
  /#([-/a-z\n]{5,60})\/\n?(\d[a-z\d\n]{20,2000}(?:(?<=[a-z\d]{20}) [a-z\d]{1,200}){0,99})/gi;
const LINE_BREAK = / ?=?\r?\n[> ]{0,8}/g;
/** Enough of a link to tell it from another, whatever has stuck to the end of a code. */
const CODE_START = /(?<=\/\d[a-z\d]{16}).*/;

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
    return isWay ? { value: { definition, path, link, destination: {} } } : fault('foreignLink');
  }
  const place = destinationOf(definition.game, subpath !== '', link, today);
  if ('error' in place) return place;
  if (Object.keys(place.value).length === 0) return fault('noPuzzle');
  return { value: { definition, path, link, destination: place.value } };
}

/** Where a board that was typed or drawn leads, or why it cannot be played. */
export const placeOf = (definition: GameDefinition, puzzle: object, today: string) =>
  follow(definition, '', definition.game.link.write(puzzle), today);

function linksIn(text: string) {
  const lines = text.replace(/\p{Cf}/gu, '').replace(LINE_BREAK, '\n');
  const coded = [...lines.matchAll(CODED)].map(([, route, code]) => {
    const [key, ...way] = route.replaceAll('\n', '').toLowerCase().split('/').filter(Boolean);
    return { key, subpath: ['', ...way, code.trim().replaceAll('\n', ' ')].join('/'), query: '' };
  });
  const rest = coded.length > 0 ? lines.replace(CODED, ' ') : text;
  const plain = [...rest.replace(WRAP, '').matchAll(LINK)].map(
    ([, key, route = '', pasted = '']) => ({
      key,
      subpath: route.replace(/\/+/g, '/'),
      query: pasted.replace(SENTENCE_END, '').replaceAll('&amp;', '&'),
    }),
  );
  return [...coded, ...plain];
}

/** Finds the puzzle in a link to any game. Gives null for text with no such link. */
export function findLink(
  text: string,
  games: readonly GameDefinition[],
  today: string,
): Result<FoundPuzzle> | null {
  const links = linksIn(text).flatMap((link) => {
    const definition = games.find(({ game }) => game.key === link.key);
    return definition ? { ...link, definition } : [];
  });
  // A link to a game's front page is no rival to one that has a puzzle.
  const puzzles = links.filter(({ subpath, query }) => subpath || query);
  const places = puzzles.map(
    ({ key, subpath, query }) => key + subpath.replaceAll(' ', '').replace(CODE_START, '') + query,
  );
  if (new Set(places).size > 1) return fault('severalLinks');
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
