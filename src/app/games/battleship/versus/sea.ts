import { Size } from '../../../board/geometry';
import { isBoolean, isList, isRecord, isWhole } from '../../../core/format';
import { FLEETS } from '../fleets';

/** Where a battle is fought, and with which ships. */
export interface Sea {
  readonly size: Size;
  /** Their lengths, longest first. */
  readonly ships: readonly number[];
  /** Whether ships may not touch, even at a corner. */
  readonly apart: boolean;
}

export const CLASSIC_SEA: Sea = {
  size: FLEETS.classic.size,
  ships: FLEETS.classic.ships.map(({ length }) => length),
  apart: false,
};

/** The opponent keeps a sea's squares in 128 bits, and the hits on its ships in 31. */
const [isSide, isShipCount, isLength] = [isWhole(5, 10), isWhole(1, 5), isWhole(2, 5)];
/** Up to this share of a sea, at least one random fleet in 2,000 is legal. */
const MOST_CROWDED = 2 / 3;

/** A ship that may not be touched takes half a square more on every side. */
function crowding({ size, ships, apart }: Sea): number {
  const area = (rows: number, columns: number) => (rows + +apart) * (columns + +apart);
  return ships.reduce((sum, length) => sum + area(1, length), 0) / area(size.rows, size.columns);
}

export function isSea(data: unknown): data is Sea {
  if (!isRecord(data) || !isRecord(data['size'])) return false;
  const [{ ships, apart }, { rows, columns }] = [data, data['size']];
  if (!isSide(rows) || !isSide(columns) || !isBoolean(apart) || !isList(ships)) return false;
  return (
    isShipCount(ships.length) &&
    ships.every(isLength) &&
    ships.every((length, ship) => ship === 0 || length <= ships[ship - 1]) &&
    crowding({ size: { rows, columns }, ships, apart }) <= MOST_CROWDED
  );
}

/** Builds a table once for each size and fleet, by value since a worker gets copies of a sea. */
export function perSea<Table>(build: (sea: Sea) => Table): (sea: Sea) => Table {
  const tables = new Map<string, Table>();
  return (sea) => {
    const key = `${sea.size.rows} ${sea.size.columns} ${sea.ships}`;
    const table = tables.get(key) ?? build(sea);
    tables.set(key, table);
    return table;
  };
}
