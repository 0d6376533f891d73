import { Play } from '../../engine/play-log/play';

const RECENT_WINS = 10;

export interface Win extends Play {
  readonly result: number;
}

const isWin = (play: Play): play is Win => play.result !== null;

/** In the order that each name first comes up. */
function groupBy(plays: readonly Play[], nameOf: (play: Play) => string): [string, Play[]][] {
  const groups = new Map<string, Play[]>();
  for (const play of plays) {
    const name = nameOf(play);
    if (!groups.has(name)) groups.set(name, []);
    groups.get(name)?.push(play);
  }
  return [...groups];
}

/** The totals of each kind of puzzle, smallest board first. */
export function totalsByKind(plays: readonly Play[], kindOf: (play: Play) => string) {
  const kinds = groupBy(plays, kindOf);
  const rank = ([kind, [{ size }]]: [string, Play[]]) => `${size} ${kind}`;
  kinds.sort((a, b) => rank(a).localeCompare(rank(b), 'en', { numeric: true }));
  return kinds.map(([kind, played]) => {
    const wins = played.filter(isWin);
    const unhelped = wins.filter(({ helped }) => !helped).map(({ result }) => result);
    const sum = wins.reduce((total, { result }) => total + result, 0);
    return {
      kind,
      played: played.length,
      won: wins.length,
      perfect: wins.filter(({ perfect }) => perfect).length,
      /** Among games won without help. */
      best: unhelped.length ? unhelped.reduce((a, b) => Math.min(a, b)) : null,
      average: wins.length ? Math.round((sum / wins.length) * 10) / 10 : null,
      /** Oldest first. */
      recent: wins.slice(-RECENT_WINS),
    };
  });
}

/** Battles that have ended, for each opponent in the order of first meeting. */
export function battlesByOpponent(plays: readonly Play[], opponentOf: (play: Play) => string) {
  const ended = plays.filter(({ outcome }) => outcome);
  return groupBy(ended, opponentOf).map(([opponent, against]) => {
    const won = against.filter(({ outcome }) => outcome === 'won').length;
    return { opponent, won, lost: against.length - won };
  });
}
