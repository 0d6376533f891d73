import { squareCount } from '../board/geometry';
import { isDate } from '../core/calendar';
import {
  fieldReader,
  Format,
  isBoolean,
  isId,
  isList,
  isRecord,
  isWhole,
  orNull,
} from '../core/format';
import { Game, Types } from './game';
import { begin, Progress, standing } from './progress';
import { ENGINE_WORDS } from './words';

type ListedWay = 'daily' | 'levels' | 'versus';

const FIELDS =
  'id daily puzzle played moves hints hint checks checked revealed showing marking draft'.split(
    ' ',
  );

const labelOf = <T extends Types>(game: Game<T>, way: 'free' | ListedWay) =>
  ENGINE_WORDS.phrase(({ stored }, language) => stored[way](game.words(language).title));

function write<T extends Types>({ saves }: Game<T>, progress: Progress<T>) {
  const { id, daily, played, moves, hints, hint, revealed, showing, marking, draft } = progress;
  const { checks, checked } = progress;
  const puzzle = saves.write(progress.puzzle);
  return {
    ...progress.unknown,
    ...{ id, daily, puzzle, played, moves, hints, hint, revealed, showing },
    ...(checks > 0 && { checks, checked }),
    ...(marking && { marking }),
    ...(draft !== null && { draft }),
  };
}

function read<T extends Types>(
  game: Game<T>,
  data: unknown,
  faults: string[],
  version: number,
): Progress<T> | null {
  const { saves } = game;
  const found = isRecord(data) ? data : {};
  const save = version < saves.version ? saves.upgrade(found) : found;
  const puzzle = saves.read(save['puzzle']);
  if (!puzzle) {
    faults.push('puzzle');
    return null;
  }
  const field = fieldReader({ draft: null, checks: 0, ...save }, faults);
  const start = begin(game, puzzle, field('id', isId, 'recovered'));

  // Moves are kept up to the first bad one: those after it have lost their meaning.
  const stored = field('moves', isList, []);
  const played = field('played', isWhole(0, stored.length), stored.length);
  const moves: T['move'][] = [];
  let [state, latest] = [start.state, start.state];
  for (const move of stored) {
    const next = saves.isMove(move, puzzle) && game.apply(latest, move);
    if (!next) break;
    latest = next;
    if (moves.push(move) <= played) state = next;
  }
  if (moves.length < stored.length) faults.push('moves');

  const unknown =
    save === found ? Object.entries(save).filter(([name]) => !FIELDS.includes(name)) : [];
  const isSquare = isWhole(0, squareCount(game.variantOf(puzzle).size) - 1);
  const rest = {
    moves,
    daily: field('daily', orNull(isDate), null),
    draft: field(
      'draft',
      orNull((draft) => saves.isDraft(draft, puzzle)),
      null,
    ),
    hints: field('hints', isWhole(0), 0),
    hint: field('hint', orNull(isSquare), null),
    checks: field('checks', isWhole(0), 0),
    checked: save['checked'] === true,
    revealed: field('revealed', isBoolean, false),
    showing: field('showing', isBoolean, false),
    marking: save['marking'] === true,
    ...(unknown.length > 0 && { unknown: Object.fromEntries(unknown) }),
  };
  return { ...start, ...standing(game, state, Math.min(played, moves.length), rest), ...rest };
}

export const freeGameFormat = <T extends Types>(game: Game<T>): Format<Progress<T> | null> => ({
  key: game.key,
  version: game.saves.version,
  label: labelOf(game, 'free'),
  empty: null,
  write: (progress) => (progress && !progress.isStandIn ? write(game, progress) : null),
  read: (data, faults, version) => (data === null ? null : read(game, data, faults, version)),
});

/** The saved games of a way to play: one for each date or level, so that opening another drops nothing. */
export const savedListFormat = <T extends Types>(
  game: Game<T>,
  way: ListedWay,
): Format<readonly Progress<T>[]> => ({
  key: `${game.key}.${way}`,
  version: game.saves.version,
  label: labelOf(game, way),
  empty: [],
  write: (games) => games.flatMap((progress) => (progress.isStandIn ? [] : write(game, progress))),
  read(data, faults, version) {
    if (!isList(data)) faults.push('data');
    const all = (isList(data) ? data : []).flatMap(
      (save) => read(game, save, faults, version) ?? [],
    );
    const named = all.filter(({ id }) => way !== 'daily' || isDate(id));
    if (named.length < all.length) faults.push('id');
    return named;
  },
});

export const dailiesFormat = <T extends Types>(game: Game<T>) => savedListFormat(game, 'daily');
