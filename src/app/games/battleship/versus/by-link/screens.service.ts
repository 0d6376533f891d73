import { computed, inject, Injectable } from '@angular/core';
import { Command } from '../../../../commands/command';
import { Announcer } from '../../../../platform/announcer.service';
import { injectWords, LanguageService } from '../../../../platform/language.service';
import { rulesInWords } from '../rule-words';
import { VersusService } from '../versus.service';
import { Correspondence, isAbout } from './correspondence';
import { Courier } from './courier.service';
import { Mailbox } from './mailbox.service';
import { pathOf, PATHS } from './paths';
import { Places } from './places.service';
import { repliesTo } from './summary';
import { LINK_WORDS } from './words';

/** What stands in the board's place where there is no battle to show. */
export interface Screen {
  readonly heading: string;
  readonly text?: string;
  /** The first is the one that is expected. */
  readonly actions: readonly Command[];
  readonly awaitsLink?: boolean;
  readonly battles?: readonly Correspondence[];
}

@Injectable({ providedIn: 'root' })
export class Screens {
  private readonly language = inject(LanguageService).current;
  private readonly words = injectWords(LINK_WORDS);
  private readonly announcer = inject(Announcer);
  private readonly versus = inject(VersusService);
  private readonly courier = inject(Courier);
  private readonly mailbox = inject(Mailbox);
  private readonly places = inject(Places);

  readonly current = computed((): Screen | null => {
    const [place, battle] = [this.places.current(), this.places.battle()];
    if (place.kind === 'list') return this.list();
    if (place.kind === 'for-another') return this.warning(place.battle);
    if (place.kind !== 'fault') return battle && !battle.game ? this.ownChallenge(battle) : null;
    const { cannotOpen, faults, toVersus } = this.words();
    const actions = [{ label: toVersus, run: () => this.places.go(PATHS.home) }];
    return { heading: cannotOpen, text: faults[place.fault], actions, awaitsLink: true };
  });

  private list(): Screen {
    const { all, none, newChallenge } = this.words();
    const battles = this.mailbox.battles();
    return {
      heading: all.label,
      text: battles.length === 0 ? none : undefined,
      actions: [{ ...newChallenge, run: () => this.places.go(PATHS.new) }],
      awaitsLink: true,
      battles,
    };
  }

  private ownChallenge(challenge: Correspondence): Screen {
    const { ownChallenge, howToSend, send } = this.words();
    return {
      heading: ownChallenge,
      text: `${rulesInWords(challenge.letter.rules, this.language())}. ${howToSend}`,
      actions: [{ ...send.challenge, run: () => this.courier.send(challenge) }],
      awaitsLink: true,
      battles: repliesTo(challenge, this.mailbox.battles()),
    };
  }

  private warning(battle: Correspondence): Screen {
    const { forAnother, spoils, toOwn, openAnyway } = this.words();
    const about = this.mailbox.battles().filter(isAbout(battle.letter));
    const own = about.find(({ role }) => role === 'friend');
    const open = () => {
      this.places.open(battle);
      this.announcer.say(this.versus.report().status(), { show: false });
    };
    return {
      heading: forAnother,
      text: spoils(battle.letter.challenger.name),
      actions: [
        { label: toOwn, run: () => this.places.go(own ? pathOf(own.letter) : PATHS.list) },
        { label: openAnyway, run: open },
      ],
    };
  }
}
