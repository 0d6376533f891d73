import { inject } from '@angular/core';
import { seededRandom } from '../../../core/random';
import { begin, Progress } from '../../../engine/progress';
import { Slot, slotIn } from '../../../engine/slot';
import { randomId, randomSeed } from '../../../platform/random-seed';
import { Store } from '../../../platform/storage/store.service';
import { Setup } from './battle';
import { BATTLE_FORMAT, VERSUS } from './game';
import { randomLayout } from './layouts';
import { CLASSIC_SEA, Sea } from './sea';
import { Versus } from './types';

/** Lets the play log read the battles alone. */
export const ID_PREFIX = 'battle-';

/** Each has a seed of its own, so that the computer's seed says nothing of the player's ships. */
export const randomFleet = (sea: Sea) => randomLayout(sea, seededRandom(randomSeed()));

export function freshBattle({ opponent, sea }: Pick<Setup, 'opponent' | 'sea'>): Progress<Versus> {
  const fleets = [randomFleet(sea), randomFleet(sea)] as const;
  const startsHidden = opponent === 'two';
  const setup = { sea, opponent, fleets, startsHidden, seed: randomSeed(), habits: [] };
  return begin(VERSUS, setup, ID_PREFIX + randomId());
}

/** The saved battle. Call it in an injection context. */
export function battleSlot(): Slot<Versus> {
  const stored = inject(Store).open(BATTLE_FORMAT);
  const slot = slotIn(
    'battle',
    stored,
    () => freshBattle({ opponent: 'medium', sea: CLASSIC_SEA }),
    (battles) => battles.at(0),
    (_, battle) => [battle],
  );
  if (stored.value.length === 0) slot.set(slot.progress);
  return slot;
}
