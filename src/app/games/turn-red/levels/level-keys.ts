import { range } from '../../../board/geometry';
import { RULE_NAMES } from '../rules';
import { Level, LEVELS } from './levels';

const PACKS = RULE_NAMES.map((name) => LEVELS.filter(({ pack }) => pack === name));

/** Each pack starts a new row. */
const rowsOf = (columns: number) =>
  PACKS.flatMap((pack) =>
    range(Math.ceil(pack.length / columns)).map((row) =>
      pack.slice(row * columns, (row + 1) * columns),
    ),
  );

/** Where a key leads in a list that is `columns` wide. Undefined if it is not one that moves. */
export function levelAfter(key: string, level: Level, columns: number): Level | undefined {
  const at = LEVELS.indexOf(level);
  const pack = RULE_NAMES.indexOf(level.pack);
  const rows = rowsOf(columns);
  const row = rows.findIndex((levels) => levels.includes(level));
  const inSameColumn = (levels = [level]) => levels[rows[row].indexOf(level)] ?? levels.at(-1);
  const targets: Partial<Record<string, Level>> = {
    ArrowLeft: LEVELS[at - 1] ?? level,
    ArrowRight: LEVELS[at + 1] ?? level,
    ArrowUp: inSameColumn(rows[row - 1]),
    ArrowDown: inSameColumn(rows[row + 1]),
    Home: LEVELS[0],
    End: LEVELS.at(-1),
    PageUp: PACKS[level.number > 1 ? pack : pack - 1]?.[0] ?? level,
    PageDown: PACKS[pack + 1]?.[0] ?? LEVELS.at(-1),
  };
  return targets[key];
}
