import { Format, isBoolean, isRecord, isWhole } from '../../core/format';

/** One game that was played, from its first move on. */
export interface Play {
  readonly id: string;
  /** The key of the game's saved format. */
  readonly game: string;
  /** Rows by columns: "10x10". */
  readonly size: string;
  /** The moves or clicks of the first win; null until then. */
  readonly result: number | null;
  readonly helped: boolean;
  readonly perfect: boolean;
  /** The date of a daily puzzle. */
  readonly daily: string | null;
}

export const isId = (data: unknown): data is string =>
  typeof data === 'string' && /^[\w-]{1,64}$/.test(data);

export const isDateOrNull = (data: unknown): data is string | null =>
  data === null ||
  (typeof data === 'string' && /^\d{4}-\d\d-\d\d$/.test(data) && !isNaN(Date.parse(data)));

const isPlay = (data: unknown): data is Play =>
  isRecord(data) &&
  isId(data['id']) &&
  isId(data['game']) &&
  typeof data['size'] === 'string' &&
  /^\d\d?x\d\d?$/.test(data['size']) &&
  (data['result'] === null || isWhole(1)(data['result'])) &&
  isBoolean(data['helped']) &&
  isBoolean(data['perfect']) &&
  isDateOrNull(data['daily']);

/**
 * Adds a play, or what is new about it: help, its first win, or that this win was in par. Undoing
 * and winning again changes nothing.
 */
export function withPlay(plays: readonly Play[], play: Play): readonly Play[] {
  const known = plays.find(({ id, game }) => id === play.id && game === play.game);
  const isSettled =
    known && known.result !== null && !(play.perfect && play.result === known.result);
  if (isSettled) return plays;
  const news = known?.helped ? { ...play, helped: true, perfect: false } : play;
  return [...plays.filter((other) => other !== known), news];
}

export const PLAYS_FORMAT: Format<readonly Play[]> = {
  key: 'statistics',
  version: 1,
  label: 'statistics',
  empty: [],
  write: (plays) => plays,
  read(data, faults) {
    if (!Array.isArray(data)) {
      faults.push('data');
      return [];
    }
    const firstBad = data.findIndex((entry) => !isPlay(entry));
    if (firstBad >= 0) faults.push(`entry ${firstBad + 1}`);
    return data.filter(isPlay);
  },
};
