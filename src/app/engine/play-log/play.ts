import { isDate } from '../../core/calendar';
import { isBoolean, isId, isOneOf, isRecord, isText, isWhole, orNull } from '../../core/format';

/** A lesson is never recorded. */
export type WayKind = 'free' | 'daily' | 'level' | 'lesson' | 'battle';

export interface Ending {
  /** The moves, clicks or help of the first win; null until then. */
  readonly result: number | null;
  /** Only for a game against an opponent. */
  readonly outcome?: 'won' | 'lost';
  /** How the player had set up, in the game's own code, for an opponent that remembers. */
  readonly setup?: string;
}

/** One game that was played, from its first move on. */
export interface Play extends Ending {
  readonly game: string;
  readonly id: string;
  /** How it was played. A later release may have written a way that this one does not have. */
  readonly way: string;
  readonly rules: string;
  /** Rows by columns: "10x10". */
  readonly size: string;
  readonly helped: boolean;
  readonly perfect: boolean;
  /** The date that it counts for in the streak. */
  readonly daily: string | null;
  /** Sorts plays, oldest first. */
  readonly order: number;
}

export type NewPlay = Omit<Play, 'order'>;

export const keyOf = ({ game, id }: Pick<Play, 'game' | 'id'>): string => `${game}/${id}`;

export const isPlay = (data: unknown): data is Play =>
  isRecord(data) &&
  ['game', 'id', 'way', 'rules'].every((name) => isId(data[name])) &&
  isText(data['size']) &&
  /^\d\d?x\d\d?$/.test(data['size']) &&
  orNull(isWhole(0))(data['result']) &&
  isOneOf(undefined, 'won', 'lost')(data['outcome']) &&
  isText(data['setup'] ?? '') &&
  isBoolean(data['helped']) &&
  isBoolean(data['perfect']) &&
  orNull(isDate)(data['daily']) &&
  isWhole(0)(data['order']);

/** What is known of a play after news of it. The first win stands, and help is never forgotten. */
export function merged(known: Play | undefined, news: Play): Play {
  if (!known) return news;
  if (known.outcome) return known;
  if (known.result === null)
    return { ...known, ...news, ...(known.helped && { helped: true, perfect: false }) };
  if (news.result === null) return known;
  // A level is there to be tried again for more stars.
  if (news.way === 'level' && !news.helped && news.result < known.result)
    return { ...known, ...news };
  const won = { ...known, daily: known.daily ?? news.daily };
  return news.perfect ? withPar(won, news.result) : won;
}

/** What Statistics shows of these games, and so all that Clear and Import may drop. */
export const isCountedIn =
  (games: readonly string[]) =>
  ({ game, way }: Play): boolean =>
    games.includes(game) && isOneOf('free', 'daily', 'battle')(way);

/** Stars come from these. */
export const isLevel = ({ way }: Play): boolean => way === 'level';

const withPar = (play: Play, par: number): Play =>
  play.result === par && !play.helped ? { ...play, perfect: true } : play;
