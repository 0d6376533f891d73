import { Play } from '../../engine/play-log/play';

const RECENT_WINS = 10;

export interface Win extends Play {
  readonly result: number;
}

export interface Totals {
  readonly kind: string;
  readonly played: number;
  readonly won: number;
  readonly perfect: number;
  /** Among games won without help. */
  readonly best: number | null;
  readonly average: number | null;
  /** Oldest first. */
  readonly recent: readonly Win[];
}

const isWin = (play: Play): play is Win => play.result !== null;

/** The totals of each kind of puzzle, smallest board first. */
export function totalsByKind(plays: readonly Play[], kindOf: (play: Play) => string): Totals[] {
  const kinds = new Map<string, Play[]>();
  for (const play of plays) {
    const kind = kindOf(play);
    if (!kinds.has(kind)) kinds.set(kind, []);
    kinds.get(kind)?.push(play);
  }
  const rank = ([kind, [{ size }]]: [string, Play[]]) => `${size} ${kind}`;
  const sorted = [...kinds].sort((a, b) => rank(a).localeCompare(rank(b), 'en', { numeric: true }));
  return sorted.map(([kind, played]) => {
    const wins = played.filter(isWin);
    const unhelped = wins.filter(({ helped }) => !helped).map(({ result }) => result);
    const sum = wins.reduce((total, { result }) => total + result, 0);
    return {
      kind,
      played: played.length,
      won: wins.length,
      perfect: wins.filter(({ perfect }) => perfect).length,
      best: unhelped.length ? unhelped.reduce((a, b) => Math.min(a, b)) : null,
      average: wins.length ? Math.round((sum / wins.length) * 10) / 10 : null,
      recent: wins.slice(-RECENT_WINS),
    };
  });
}

export interface Battles {
  readonly opponent: string;
  readonly won: number;
  readonly lost: number;
}

/** Battles that have ended, for each opponent in the order of first meeting. */
export function battlesByOpponent(
  plays: readonly Play[],
  opponentOf: (play: Play) => string,
): Battles[] {
  const ended = plays.filter(({ outcome }) => outcome);
  return [...new Set(ended.map(opponentOf))].map((opponent) => {
    const against = ended.filter((play) => opponentOf(play) === opponent);
    const won = against.filter(({ outcome }) => outcome === 'won').length;
    return { opponent, won, lost: against.length - won };
  });
}
