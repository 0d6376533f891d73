import { inject, signal } from '@angular/core';
import { firstValueFrom } from 'rxjs';
import { seededRandom } from '../../../core/random';
import { sizeCode } from '../../../core/sizes';
import { Engine } from '../../../engine/engine';
import { PlayLog } from '../../../engine/play-log/play-log.service';
import { replay, sameData } from '../../../engine/progress';
import { Announcer } from '../../../platform/announcer.service';
import { DialogService } from '../../../platform/dialogs/dialog.service';
import { injectWords, LanguageService } from '../../../platform/language.service';
import { randomSeed } from '../../../platform/random-seed';
import { Waits } from '../../../platform/waits.service';
import type { Layout } from '../rules';
import { Opponent, other, Setup, withSide } from './battle';
import { freshBattle, ID_PREFIX, randomFleet } from './battle-slot';
import { LINK_WORDS } from './by-link/words';
import { readHabits } from './fleet-code';
import { VERSUS } from './game';
import { HouseRules, rulesFor, rulesOf, termsOf } from './house-rules';
import type { HouseRulesData } from './house-rules-dialog';
import { isName, LONGEST_NAME, tidyName } from './names';
import { placeFleet } from './opponent/place-fleet';
import { spreadOut } from './placing';
import { Berthing, berthShip } from './typed-placing';
import { arrangementIn, Versus } from './types';
import { VERSUS_WORDS } from './words';

const FLEETS_REMEMBERED = 20;

const loadDialog = () => import('./house-rules-dialog');

/** Sets a battle up: all that takes chance or the play log, and so is no pure input. */
export class Shipyard {
  private readonly words = injectWords(VERSUS_WORDS);
  private readonly linkWords = injectWords(LINK_WORDS);
  private readonly announcer = inject(Announcer);
  private readonly dialogs = inject(DialogService);
  private readonly waits = inject(Waits);
  private readonly log = inject(PlayLog);
  private readonly language = inject(LanguageService).current;
  /** What Random fleet last gave. */
  private scattered: Layout = [];

  /** The name's field holds text that was refused, and so is not the name that would be used. */
  readonly isNameTooLong = signal(false);

  constructor(private readonly engine: Engine<Versus>) {}

  startAfresh(): void {
    this.deal();
    this.engine.tell('', 'begun');
  }

  /** It keeps the opponent, the names and the house rules. Two players take turns to fire first. */
  deal(): void {
    const { setup } = this;
    const isRematch = setup.opponent === 'two' && !!this.engine.slot.progress.outcome;
    this.engine.slot.set(
      freshBattle({ ...setup, first: isRematch ? other(setup.first) : setup.first }),
    );
  }

  scatter(): void {
    if (!this.isPlacing()) return;
    this.scattered = randomFleet(this.setup.sea);
    this.engine.change({ draft: { fleet: this.scattered, held: null } });
    this.engine.tell(this.words().randomFleet, 'status');
  }

  /** Tells whether the ship went there. */
  berth(berthing: Berthing): boolean {
    if (!this.isPlacing()) return false;
    const now = this.engine.scene();
    const chance = {
      fleets: [now.state.fleet, this.scattered],
      random: seededRandom(randomSeed()),
    };
    const { fleet, says } = berthShip(now, berthing, chance, this.language());
    if (fleet) this.engine.change({ draft: { fleet, held: null } });
    this.announcer.say(says);
    return !!fleet;
  }

  face(opponent: Opponent): void {
    if (!this.isFirstPlacing()) return;
    this.revise({ opponent }, this.engine.slot.progress.draft);
    if (rulesFor(this.setup).turns !== this.setup.turns)
      this.announcer.say(this.linkWords().noSalvo);
  }

  /** Names the player who is placing. */
  name(typed: string): void {
    const [name, wasTooLong] = [tidyName(typed), this.isNameTooLong()];
    this.isNameTooLong.set(!isName(name));
    if (this.isNameTooLong()) return wasTooLong ? undefined : this.refuseName();
    if (!this.isPlacing()) return;
    // What is shown may be the refusal, or may hold the old name.
    this.announcer.clearShown();
    const { known, draft } = this.engine.slot.progress;
    this.revise({ names: withSide(known.names, known.side, name) }, draft);
  }

  async askForRules(): Promise<void> {
    const { slot } = this.engine;
    const withoutSalvo = this.setup.opponent === 'link' ? this.linkWords().noSalvo : undefined;
    const data: HouseRulesData = { rules: signal(rulesFor(this.setup)), withoutSalvo };
    const before = data.rules();
    await this.dialogs.hold(loadDialog, ({ HouseRulesDialog }) =>
      this.dialogs.open(HouseRulesDialog, { data, width: '28rem' }),
    );
    if (this.engine.isAt(slot) && !sameData(before, data.rules())) this.agree(data.rules());
  }

  /** The player's fleet stays as far as the rules allow. */
  agree(rules: HouseRules): void {
    if (!this.isFirstPlacing()) return;
    this.engine.input({ square: 0, verb: 'put-back' });
    const [{ sea, turns }, { fleet }] = [termsOf(rules), this.arrangement];
    const isNewSea = rules.sea !== rulesOf(this.setup).sea;
    const own = isNewSea ? randomFleet(sea) : spreadOut(sea, fleet, seededRandom(randomSeed()));
    this.revise({ sea, turns, fleets: [own, randomFleet(sea)] });
    const { randomFleet: scattered, spreadOut: spread } = this.words();
    if (!sameData(own, fleet)) this.engine.tell(isNewSea ? scattered : spread, 'status');
  }

  /** Puts down any ship in hand, and tells whether the side is ready. If not, it says why. */
  settle(): boolean {
    if (!this.isPlacing()) return false;
    if (this.isNameTooLong()) this.refuseName();
    else this.engine.input({ square: 0, verb: 'settle' });
    return !this.isNameTooLong() && !this.arrangement.held;
  }

  async start(): Promise<void> {
    if (!this.settle()) return;
    const { fleet } = this.arrangement;
    const { slot } = this.engine;
    const { progress } = slot;
    const { opponent, sea, seed } = progress.puzzle;
    if (opponent !== 'two' && opponent !== 'link') {
      const habits = opponent === 'hard' ? await this.waits.show(this.habits()) : [];
      if (!habits || progress !== slot.progress || !this.engine.isAt(slot)) return;
      this.revise({ habits, first: 0, fleets: [fleet, placeFleet(opponent, seed, sea)] });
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

  private isFirstPlacing(): boolean {
    return this.isPlacing() && this.engine.slot.progress.known.side === 0;
  }

  private refuseName(): void {
    this.announcer.say(this.words().nameTooLong(LONGEST_NAME));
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
