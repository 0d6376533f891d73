import { inject, Injectable } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { map } from 'rxjs';
import { seededRandom } from '../../../core/random';
import { beginFree, randomSeed } from '../../../engine/dealer';
import { Progress } from '../../../engine/progress';
import { slotIn } from '../../../engine/slots';
import { Store } from '../../../platform/storage/store.service';
import { apply, Battle, begin, Setup } from './battle';
import { BATTLE, BATTLE_FORMAT } from './game';
import { CLASSIC_SEA } from './sea';
import { randomLayout } from './layouts';

/** Lets the play log read the battles alone. */
export const ID_PREFIX = 'battle-';

/** Each has a seed of its own, so that the computer's seed says nothing of the player's ships. */
export const randomFleet = (apart: boolean) =>
  randomLayout({ ...CLASSIC_SEA, apart }, seededRandom(randomSeed()));

function fresh({ opponent, apart }: Pick<Setup, 'opponent' | 'apart'>): Progress {
  const fleets = [randomFleet(apart), randomFleet(apart)] as const;
  const setup: Setup = {
    opponent,
    apart,
    fleets,
    held: null,
    startsHidden: opponent === 'two',
    seed: randomSeed(),
    habits: [],
  };
  const progress = beginFree(BATTLE, setup);
  return { ...progress, id: ID_PREFIX + progress.id };
}

/** The saved battle. */
@Injectable({ providedIn: 'root' })
export class BattleSlot {
  private readonly stored = inject(Store).open(BATTLE_FORMAT);

  readonly slot = slotIn(
    { way: 'battle', game: BATTLE },
    this.stored,
    fresh({ opponent: 'medium', apart: false }),
    (battles) => battles.at(0),
    (_, battle) => [battle],
  );
  readonly battle = toSignal(this.slot.progress$.pipe(map(({ state }) => state as Battle)), {
    requireSync: true,
  });

  constructor() {
    if (this.stored.value.length === 0) this.slot.set(this.slot.progress);
  }

  get setup(): Setup {
    return this.slot.progress.puzzle as Setup;
  }

  /** For the time of placing, when no shot depends on it. */
  change(changes: Partial<Setup>): void {
    const { progress } = this.slot;
    const puzzle = { ...this.setup, ...changes };
    const replay = (battle: Battle, move: number) => apply(battle, move, puzzle) ?? battle;
    this.slot.set({ ...progress, puzzle, state: progress.moves.reduce(replay, begin(puzzle)) });
  }

  startAfresh(): void {
    this.slot.set(fresh(this.setup));
  }
}
