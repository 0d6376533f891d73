import { inject, Injectable } from '@angular/core';
import { sentences } from '../../../../core/words';
import { Delivery, Sharing } from '../../../../features/share/sharing.service';
import { Announcer } from '../../../../platform/announcer.service';
import { Clock } from '../../../../platform/clock.service';
import { injectWords } from '../../../../platform/language.service';
import { randomSeed } from '../../../../platform/random-seed';
import { rulesFor } from '../house-rules';
import { VersusService } from '../versus.service';
import { Correspondence, outgoing } from './correspondence';
import { Challenge, Letter } from './letters';
import { Mailbox } from './mailbox.service';
import { pathOf, PATHS } from './paths';
import { Places } from './places.service';
import { LINK_WORDS } from './words';

/** Sends links. */
@Injectable({ providedIn: 'root' })
export class Courier {
  private readonly words = injectWords(LINK_WORDS);
  private readonly announcer = inject(Announcer);
  private readonly clock = inject(Clock);
  private readonly sharing = inject(Sharing);
  private readonly versus = inject(VersusService);
  private readonly mailbox = inject(Mailbox);
  private readonly places = inject(Places);
  private isChallenging = false;

  async send(battle: Correspondence): Promise<void> {
    const letter = outgoing(battle);
    if (letter) this.tell(letter, await this.deliver(battle, letter));
  }

  /** Makes a challenge of the fleet that is being placed. A second press meanwhile makes no other. */
  async challenge(): Promise<void> {
    if (this.isChallenging || !this.versus.shipyard.settle()) return;
    const placing = this.versus.battle();
    const challenger = { id: randomSeed(), name: placing.names[0], fleet: this.versus.fleet() };
    this.isChallenging = true;
    try {
      await this.issue({ kind: 'challenge', rules: rulesFor(placing), challenger });
    } finally {
      this.isChallenging = false;
    }
  }

  challengeBack({ letter, role, game }: Correspondence): Promise<void> {
    const name = role === 'onlooker' ? undefined : game?.puzzle.names[0];
    this.mailbox.draftWith(letter.rules, name);
    return this.places.go(PATHS.new);
  }

  private async issue(letter: Challenge): Promise<void> {
    const day = this.clock.today();
    const battle: Correspondence = { role: 'challenger', letter, day, isSent: false, game: null };
    // These come first, since a phone may close the browser while the share sheet is open.
    this.mailbox.keep(battle);
    // A friend who has sunk this fleet must not meet it again.
    this.versus.shipyard.deal();
    if (!this.mailbox.draftSlot.progress.draft)
      this.mailbox.draftWith(letter.rules, letter.challenger.name);
    const { id } = this.versus.report();
    const delivery = await this.deliver(battle, letter);
    const report = this.versus.report();
    // A sheet may stay open while a battle is started, here or in another tab.
    const isPlacing = report.id === id && this.versus.battle().stage === 'placing';
    if (report.way === null || !isPlacing) return;
    await this.places.go(pathOf(letter));
    this.tell(letter, delivery);
  }

  private async deliver(battle: Correspondence, letter: Letter): Promise<Delivery> {
    const { name } = letter.kind === 'reply' ? letter.friend : letter.challenger;
    const { addressee, messages } = this.words();
    const to = letter.kind === 'result' && letter.friend.name;
    const text = sentences(to && addressee(to), messages[letter.kind](name));
    const delivery = await this.sharing.send(`#/battleship/${pathOf(letter)}`, text);
    if (delivery !== 'dropped') this.mailbox.markSent(battle);
    return delivery;
  }

  private tell({ kind }: Letter, delivery: Delivery): void {
    if (delivery === 'copied') this.announcer.say(this.words().copied[kind]);
  }
}
