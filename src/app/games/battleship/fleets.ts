import { isOnBoard, range, Size, Square, squareAt } from '../../board/geometry';

export type Heading = 'across' | 'down';

export interface Ship {
  readonly length: number;
  readonly headings: readonly Heading[];
}

export interface Fleet {
  readonly size: Size;
  readonly ships: readonly Ship[];
}

export type FleetName = 'mini' | 'classic';

export const FLEETS: Readonly<Record<FleetName, Fleet>> = {
  mini: {
    size: { rows: 4, columns: 4 },
    ships: [
      { length: 2, headings: ['across'] },
      { length: 2, headings: ['down'] },
    ],
  },
  classic: {
    size: { rows: 10, columns: 10 },
    ships: [5, 4, 3, 3, 2].map((length) => ({ length, headings: ['across', 'down'] })),
  },
};

/** Every way to lay one ship on an empty board. Seeds depend on this order: never change it. */
export function placements(size: Size, { length, headings }: Ship): Square[][] {
  const found: Square[][] = [];
  for (const heading of headings) {
    const [down, across] = heading === 'down' ? [1, 0] : [0, 1];
    for (const row of range(size.rows)) {
      for (const column of range(size.columns)) {
        if (!isOnBoard(size, row + down * (length - 1), column + across * (length - 1))) continue;
        found.push(range(length).map((i) => squareAt(size, row + down * i, column + across * i)));
      }
    }
  }
  return found;
}
