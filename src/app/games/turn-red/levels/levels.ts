import { Play } from '../../../engine/play-log/play';
import { Position, RULE_NAMES, RuleName } from '../rules';
import { PACKS } from './packs';

export interface Level {
  readonly pack: RuleName;
  /** From 1, within its pack. */
  readonly number: number;
  readonly position: Position;
  readonly par: number;
}

export const LEVELS: readonly Level[] = RULE_NAMES.flatMap((pack) =>
  PACKS[pack].map(([par, digits], index) => {
    const side = Math.sqrt(digits.length);
    const size = { rows: side, columns: side };
    const position = { rules: pack, size, steps: [...digits].map(Number) };
    return { pack, number: index + 1, position, par };
  }),
);

export const pathOf = ({ pack, number }: Level): string => `levels/${pack}/${number}`;

export const ID_PREFIX = 'level-';

/** The id of each go at a level starts so, in its slot and in the play log. */
export const idPrefixOf = ({ pack, number }: Level): string => `${ID_PREFIX}${pack}-${number}-`;

export const levelOfId = (id: string): Level | undefined =>
  LEVELS.find((level) => id.startsWith(idPrefixOf(level)));

export function starsFor({ par }: Level, moves: number, isHelped: boolean): number {
  if (isHelped || moves > par + 4) return 1;
  return moves > par ? 2 : 3;
}

export interface Win {
  readonly stars: number;
  readonly moves: number;
  readonly helped: boolean;
}

/** Each level's best: the win with the most stars, and of those, the fewest moves. */
export function bestsIn(plays: readonly Play[]): ReadonlyMap<Level, Win> {
  const best = new Map<Level, Win>();
  for (const { id, result, helped } of plays) {
    const level = levelOfId(id);
    if (!level || result === null) continue;
    const [stars, known] = [starsFor(level, result, helped), best.get(level)];
    if (!known || (stars - known.stars || known.moves - result) > 0)
      best.set(level, { stars, moves: result, helped });
  }
  return best;
}

/**
 * The level that is under way, unless another has been won since it was begun. Otherwise the first
 * without stars from the latest win on, going around the end.
 */
export function nextToPlay(plays: readonly Play[], underWayId = ''): Level {
  const lastWin = plays.findLastIndex(({ result }) => result !== null);
  const underWay = levelOfId(underWayId);
  const isLeftBehind = plays.slice(0, Math.max(0, lastWin)).some(({ id }) => id === underWayId);
  if (underWay && !isLeftBehind) return underWay;

  const bests = bestsIn(plays);
  const latest = levelOfId(plays[lastWin]?.id ?? '');
  const from = latest ? LEVELS.indexOf(latest) : 0;
  const inTurn = [...LEVELS.slice(from), ...LEVELS.slice(0, from)];
  return (
    inTurn.find((level) => !bests.has(level)) ??
    inTurn.find((level) => bests.get(level)?.stars !== 3) ??
    LEVELS[0]
  );
}
