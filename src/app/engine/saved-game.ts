import { isDate } from '../core/calendar';
import {
  fieldReader,
  Format,
  isBoolean,
  isId,
  isList,
  isOneOf,
  isRecord,
  isText,
  isWhole,
  orNull,
} from '../core/format';
import { squareCount } from '../board/geometry';
import { Link, Playable } from './game';
import { begin, Progress } from './progress';
import { ENGINE_WORDS } from './words';

const VERSION = 2;

type ListedWay = 'daily' | 'levels' | 'versus';

const labelOf = (game: Playable, way: 'free' | ListedWay) =>
  ENGINE_WORDS.phrase(({ stored }, language) => stored[way](game.words(language).title));

const isLink = (data: unknown): data is Link => isRecord(data) && Object.values(data).every(isText);

function write(game: Playable, progress: Progress) {
  const { id, daily, puzzle, played, moves, hints, hint, revealed, showing } = progress;
  return {
    id,
    daily,
    puzzle: game.link.write(puzzle),
    played,
    moves,
    hints,
    hint,
    revealed,
    showing,
    ...(progress.marking && { marking: true }),
  };
}

/** Version 1 had the link's parameters among its own fields, and Battleship's moves were clicks. */
function fromVersion1(game: Playable, data: unknown): unknown {
  if (!isRecord(data)) return data;
  const names = game.link.parameters.filter((name) => name in data);
  const puzzle = Object.fromEntries(names.map((name) => [name, `${data[name]}`]));
  const moves = data['moves'] ?? data['clicks'];
  const played = isList(moves) ? moves.length : 0;
  return { played, ...data, puzzle, moves, hint: null, showing: false };
}

function read(game: Playable, data: unknown, faults: string[]): Progress | null {
  const field = fieldReader(data, faults);
  const link = game.link.read(field('puzzle', isLink, {}));
  if ('error' in link) {
    if (!faults.includes('puzzle')) faults.push('puzzle');
    return null;
  }
  const puzzle = link.value;
  const isSquare = isWhole(0, squareCount(game.variantOf(puzzle).size) - 1);
  const isMove = (move: unknown): move is number =>
    isSquare(move) || isOneOf(...(game.otherMoves ?? []))(move);
  const start = begin(game, puzzle, field('id', isId, 'recovered'));

  // Moves are kept up to the first bad one: those after it have lost their meaning.
  const stored = field('moves', isList, []);
  const played = field('played', isWhole(0, stored.length), stored.length);
  const moves: number[] = [];
  let [state, latest] = [start.state, start.state];
  for (const move of stored) {
    const next = isMove(move) && game.apply(latest, move, puzzle);
    if (!next) break;
    latest = next;
    if (moves.push(move) <= played) state = next;
  }
  if (moves.length < stored.length) faults.push('moves');

  return {
    ...start,
    daily: field('daily', orNull(isDate), null),
    moves,
    played: Math.min(played, moves.length),
    hints: field('hints', isWhole(0), 0),
    hint: field('hint', orNull(isSquare), null),
    revealed: field('revealed', isBoolean, false),
    showing: field('showing', isBoolean, false),
    ...(isRecord(data) && data['marking'] === true && { marking: true }),
    state,
  };
}

export const freeGameFormat = (game: Playable): Format<Progress | null> => ({
  key: game.key,
  version: VERSION,
  label: labelOf(game, 'free'),
  empty: null,
  write: (progress) => progress && write(game, progress),
  read: (data, faults, version) =>
    data === null ? null : read(game, version === 1 ? fromVersion1(game, data) : data, faults),
});

/** The saved games of a way to play: one for each date or level, so that opening another drops nothing. */
export const savedListFormat = (game: Playable, way: ListedWay): Format<readonly Progress[]> => ({
  key: `${game.key}.${way}`,
  version: VERSION,
  label: labelOf(game, way),
  empty: [],
  write: (games) => games.map((progress) => write(game, progress)),
  read(data, faults) {
    if (!isList(data)) faults.push('data');
    const all = (isList(data) ? data : []).flatMap((entry) => read(game, entry, faults) ?? []);
    const named = all.filter(({ id }) => way !== 'daily' || isDate(id));
    if (named.length < all.length) faults.push('id');
    return named;
  },
});

export const dailiesFormat = (game: Playable) => savedListFormat(game, 'daily');
