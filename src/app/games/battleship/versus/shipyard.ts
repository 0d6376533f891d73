import { inject } from '@angular/core';
import { firstValueFrom } from 'rxjs';
import { seededRandom } from '../../../core/random';
import { sizeCode } from '../../../core/sizes';
import { Engine } from '../../../engine/engine';
import { PlayLog } from '../../../engine/play-log/play-log.service';
import { replay } from '../../../engine/progress';
import { injectWords } from '../../../platform/language.service';
import { randomSeed } from '../../../platform/random-seed';
import { Waits } from '../../../platform/waits.service';
import type { Layout } from '../rules';
import { Opponent, Setup } from './battle';
import { freshBattle, ID_PREFIX, randomFleet } from './battle-slot';
import { readHabits } from './fleet-code';
import { VERSUS } from './game';
import { isLegal } from './layouts';
import { placeFleet } from './opponent/place-fleet';
import { spreadOut } from './placing';
import { arrangementIn, Versus } from './types';
import { VERSUS_WORDS } from './words';

const FLEETS_REMEMBERED = 20;

/** Sets a battle up: all that takes chance or the play log, and so is no pure input. */
export class Shipyard {
  private readonly words = injectWords(VERSUS_WORDS);
  private readonly waits = inject(Waits);
  private readonly log = inject(PlayLog);

  constructor(private readonly engine: Engine<Versus>) {}

  startAfresh(): void {
    this.engine.slot.set(freshBattle(this.setup));
    this.engine.tell('', 'begun');
  }

  scatter(): void {
    if (!this.isPlacing()) return;
    this.engine.change({ draft: { fleet: randomFleet(this.setup.sea), held: null } });
    this.engine.tell(this.words().randomFleet, 'status');
  }

  face(opponent: Opponent): void {
    if (this.isPlacing()) this.revise({ opponent }, this.engine.slot.progress.draft);
  }

  keepApart(apart: boolean): void {
    if (!this.isPlacing()) return;
    this.engine.input({ square: 0, verb: 'put-back' });
    const [sea, { fleet }] = [{ ...this.setup.sea, apart }, this.arrangement];
    const mustSpread = !isLegal(sea, fleet);
    const own = mustSpread ? spreadOut(sea, fleet, seededRandom(randomSeed())) : fleet;
    this.revise({ sea, fleets: [own, randomFleet(sea)] });
    if (mustSpread) this.engine.tell(this.words().spreadOut, 'status');
  }

  async start(): Promise<void> {
    if (!this.isPlacing()) return;
    this.engine.input({ square: 0, verb: 'settle' });
    const { fleet, held } = this.arrangement;
    if (held) return;
    const { slot } = this.engine;
    const { progress } = slot;
    const { opponent, sea, seed } = progress.puzzle;
    if (opponent !== 'two') {
      const habits = opponent === 'hard' ? await this.waits.show(this.habits()) : [];
      if (!habits || progress !== slot.progress || !this.engine.isAt(slot)) return;
      this.revise({ habits, fleets: [fleet, placeFleet(opponent, seed, sea)] });
    }
    this.engine.play({ kind: 'place', fleet });
  }

  private get setup(): Setup {
    return this.engine.slot.progress.puzzle;
  }

  private get arrangement() {
    return arrangementIn(this.engine.scene());
  }

  /** Another tab may have started the battle. */
  private isPlacing(): boolean {
    this.engine.slot.refresh();
    return this.engine.slot.progress.known.stage === 'placing';
  }

  private revise(changes: Partial<Setup>, draft: Versus['draft'] | null = null): void {
    const { slot } = this.engine;
    const revised = { ...slot.progress, puzzle: { ...this.setup, ...changes } };
    slot.set({ ...replay(VERSUS, revised, revised.played), draft });
  }

  /** Where the player put ships in past battles against the computer, on a sea of this size. */
  private async habits(): Promise<Layout[]> {
    const { sea } = this.setup;
    const plays = await firstValueFrom(this.log.watch(VERSUS.key, 'battle', ID_PREFIX));
    const codes = plays.flatMap(({ size, setup }) => (size === sizeCode(sea.size) && setup) || []);
    return readHabits(sea, codes.slice(-FLEETS_REMEMBERED));
  }
}
