import { isOneOf } from '../../core/format';
import { OptionSet } from '../../preferences/option-set';
import { FleetName } from './fleets';

export interface Options {
  readonly fleet: FleetName;
}

export const OPTIONS: OptionSet<Options> = {
  defaults: { fleet: 'mini' },
  checks: { fleet: isOneOf('mini', 'classic') },
};
