import { Color, isColor } from '../../core/color';
import { isWhole } from '../../core/format';
import { MAX_SIDE, MIN_SIDE } from '../../core/grid';
import { OptionSet } from '../../preferences/option-set';

export interface Options {
  readonly goalColor: Color;
  readonly otherColor: Color;
  readonly rows: number;
  readonly columns: number;
  readonly shuffleMoves: number;
}

const defaults: Options = {
  goalColor: '#f0524f',
  otherColor: '#0f2f86',
  rows: 10,
  columns: 10,
  shuffleMoves: 10,
};

export const OPTIONS: OptionSet<Options> = {
  defaults,
  checks: {
    goalColor: isColor,
    otherColor: isColor,
    rows: isWhole(MIN_SIDE, MAX_SIDE),
    columns: isWhole(MIN_SIDE, MAX_SIDE),
    shuffleMoves: isWhole(1, MAX_SIDE ** 2),
  },
  mend(options) {
    const { goalColor, otherColor, rows, columns, shuffleMoves } = options;
    const spareColor = goalColor === defaults.otherColor ? defaults.goalColor : defaults.otherColor;
    return {
      ...options,
      otherColor: otherColor === goalColor ? spareColor : otherColor,
      shuffleMoves: Math.min(shuffleMoves, rows * columns),
    };
  },
};
