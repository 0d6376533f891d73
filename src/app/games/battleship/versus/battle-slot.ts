import { inject } from '@angular/core';
import { seededRandom } from '../../../core/random';
import { begin, Progress } from '../../../engine/progress';
import { Slot, slotIn } from '../../../engine/slot';
import { randomId, randomSeed } from '../../../platform/random-seed';
import { Store } from '../../../platform/storage/store.service';
import { Agreement, Setup } from './battle';
import { BATTLE_FORMAT, VERSUS } from './game';
import { termsOf, USUAL_RULES } from './house-rules';
import { randomLayout } from './layouts';
import { Sea } from './sea';
import { Versus } from './types';

/** Lets the play log read the battles alone. */
export const ID_PREFIX = 'battle-';

/** Each has a seed of its own, so that the computer's seed says nothing of the player's ships. */
export const randomFleet = (sea: Sea) => randomLayout(sea, seededRandom(randomSeed()));

export function freshBattle({ sea, turns, opponent, names, first }: Agreement): Progress<Versus> {
  const setup: Setup = {
    ...{ sea, turns, opponent, names, first },
    fleets: [randomFleet(sea), randomFleet(sea)],
    startsHidden: opponent === 'two',
    seed: randomSeed(),
    habits: [],
  };
  return begin(VERSUS, setup, ID_PREFIX + randomId());
}

/** The saved battle. Call it in an injection context. */
export function battleSlot(): Slot<Versus> {
  const stored = inject(Store).open(BATTLE_FORMAT);
  const slot = slotIn(
    'battle',
    stored,
    () => freshBattle({ ...termsOf(USUAL_RULES), opponent: 'medium', names: ['', ''], first: 0 }),
    (battles) => battles.at(0),
    (_, battle) => [battle],
  );
  if (stored.value.length === 0) slot.set(slot.progress);
  return slot;
}
