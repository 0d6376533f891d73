import { Format, isList, isRecord, parseJson } from '../../core/format';
import { ENGINE_WORDS } from '../words';
import { isPlay, Play } from './play';

export const PLAYS_KEY = 'statistics';

/** Version 1 had two games, and its plays were in order. */
function fromVersion1(data: unknown, order: number): unknown {
  if (!isRecord(data)) return data;
  const rules = data['game'] === 'battleship' && data['size'] === '4x4' ? 'mini' : 'classic';
  return { ...data, way: data['daily'] ? 'daily' : 'free', rules, order };
}

/** The play log in a backup. */
export const PLAYS_FORMAT: Format<readonly Play[]> = {
  key: PLAYS_KEY,
  version: 2,
  label: ENGINE_WORDS.phrase((words) => words.stored.statistics),
  empty: [],
  write: (plays) => plays,
  read(data, faults, version) {
    if (!isList(data)) {
      faults.push('data');
      return [];
    }
    const entries = version === 1 ? data.map(fromVersion1) : data;
    const firstBad = entries.findIndex((entry) => !isPlay(entry));
    if (firstBad >= 0) faults.push(`${firstBad + 1}`);
    return entries.filter(isPlay);
  },
};

/** Reads the one text in which version 1 kept every play. Null if it is of another version. */
export function readOldPlays(
  text: string,
  now: number,
): { plays: Play[]; damaged: unknown[] } | null {
  const stored = parseJson(text);
  if (isRecord(stored) && Number(stored['version']) > 1) return null;
  const list = isRecord(stored) && isList(stored['data']) ? stored['data'] : null;
  // Plays have no braces inside, so those of a broken text can still be picked out.
  const found = list ?? text.match(/\{[^{}]*\}/g)?.map(parseJson) ?? [];
  // They have no times, so they count as just played.
  const entries = found.map((entry, index) => fromVersion1(entry, now - found.length + index));
  return {
    plays: entries.filter(isPlay),
    damaged: list ? list.filter((_, index) => !isPlay(entries[index])) : [text],
  };
}
