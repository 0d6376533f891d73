import { runOf } from './battles';
import { measureHouseRules } from './house-rules';
import { measureLevels } from './levels';
import { measureMemory } from './memory';
import { measurePlacing } from './placing';
import { measureReplies } from './replies';

export function measureVersus(fleets: number): void {
  for (const apart of [false, true]) {
    console.log(`Battleship Versus, ships may ${apart ? 'not ' : ''}touch, seeds 1 to ${fleets}`);
    const run = runOf(fleets, apart);
    measureReplies(apart);
    const againstRandom = measureLevels(run);
    measurePlacing(run);
    measureMemory(run, againstRandom);
  }
  measureHouseRules(fleets);
}
