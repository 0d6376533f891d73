// Sets each solver beside the usual method. Usage: tsx bench/solvers.ts [--fleets N]
import { parseArgs } from 'node:util';
import { FULL_RUN_FLEETS, measureClassic } from './solvers/classic';
import { measureMini } from './solvers/mini';
import { measureRuleSets } from './solvers/rule-sets';
import { measureTurnRed } from './solvers/turn-red';
import { measureVersus } from './solvers/versus/versus';

function fleetsToPlay(): number {
  try {
    const { values } = parseArgs({ options: { fleets: { type: 'string' } } });
    const fleets = Number(values.fleets ?? FULL_RUN_FLEETS);
    if (Number.isInteger(fleets) && fleets >= 2) return fleets;
    console.error(`--fleets takes a whole number of at least 2, not "${values.fleets}".`);
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
  }
  process.exit(1);
}

const fleets = fleetsToPlay();
measureTurnRed();
measureRuleSets();
measureMini();
measureClassic(fleets);
measureVersus(fleets);
