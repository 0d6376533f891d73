import { isOneOf } from '../../core/format';
import { OptionSet } from '../../preferences/option-set';
import { Grade, GRADES, Side, SIDES } from './puzzle';

export interface Options {
  readonly side: Side;
  readonly grade: Grade;
}

export const OPTIONS: OptionSet<Options> = {
  defaults: { side: 6, grade: 'easy' },
  checks: { side: isOneOf(...SIDES), grade: isOneOf(...GRADES) },
};
