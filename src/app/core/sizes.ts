import { Size } from '../board/geometry';

export const MIN_SIDE = 2;
export const MAX_SIDE = 32;

export const isPlayableSize = ({ rows, columns }: Size): boolean =>
  [rows, columns].every((side) => Number.isInteger(side) && side >= MIN_SIDE && side <= MAX_SIDE);

/** Rows by columns, as links and statistics spell it: "3x4". */
export const sizeCode = ({ rows, columns }: Size): string => `${rows}x${columns}`;
