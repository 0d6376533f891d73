import { Format, isId, isList } from '../../core/format';
import { Game, Types } from '../../engine/game';
import { LESSON_WORDS } from './words';

/** The topics of a game's finished lessons. A later release may have written one that this one lacks. */
export const lessonsFormat = <T extends Types>(game: Game<T>): Format<readonly string[]> => ({
  key: `${game.key}.lessons`,
  version: 1,
  label: LESSON_WORDS.phrase(({ stored }, language) => stored(game.words(language).title)),
  empty: [],
  write: (topics) => topics,
  read(data, faults) {
    if (!isList(data) || !data.every(isId)) faults.push('data');
    return isList(data) ? data.filter(isId) : [];
  },
});
