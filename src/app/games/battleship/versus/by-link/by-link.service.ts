import { computed, inject, Injectable } from '@angular/core';
import { map } from 'rxjs';
import { Square } from '../../../../board/geometry';
import { Command, CommandSet, Hands } from '../../../../commands/command';
import { ICONS } from '../../../../commands/icons';
import { GameService } from '../../../../contracts/game-service';
import { Station } from '../../../../contracts/way';
import { sentences } from '../../../../core/words';
import { Report } from '../../../../engine/report';
import { injectWords, LanguageService } from '../../../../platform/language.service';
import { isFighting } from '../battle';
import { VersusService } from '../versus.service';
import { VERSUS_WORDS } from '../words';
import { Correspondence, outgoing, whoseMove } from './correspondence';
import { Courier } from './courier.service';
import { Letter } from './letters';
import { LinkScreen } from './link-screen';
import { Mailbox } from './mailbox.service';
import { pathOf, PATHS } from './paths';
import { Places } from './places.service';
import { Screens } from './screens.service';
import { afterword, titleOf } from './summary';
import { LINK_WORDS } from './words';

const SEND = 'M12 15V4M8 8l4-4 4 4M5 13v7h14v-7';

/** Versus as the table sees it: the battle on screen, with what links add to it or put in its place. */
@Injectable({ providedIn: 'root' })
export class ByLinkService implements GameService {
  private readonly language = inject(LanguageService).current;
  private readonly words = injectWords(LINK_WORDS);
  private readonly versusWords = injectWords(VERSUS_WORDS);
  private readonly versus = inject(VersusService);
  private readonly courier = inject(Courier);
  private readonly mailbox = inject(Mailbox);
  private readonly places = inject(Places);
  private readonly screen = inject(Screens).current;

  /** The table draws a screen in each board's place. */
  readonly board$ = this.versus.board$.pipe(
    map((boards) => (this.screen() ? boards.slice(0, 1) : boards)),
  );

  readonly reviewable = this.versus.reviewable;
  readonly report = computed((): Report => {
    const [report, screen, battle] = [this.versus.report(), this.screen(), this.places.battle()];
    if (screen) return { ...report, status: () => screen.text ?? '' };
    if (!battle || !report.verdict) return report;
    return {
      ...report,
      // A friend's battle ends twice, and the result has a card of its own.
      verdict: { ...report.verdict, id: `${report.id}-${battle.letter.kind}` },
      status: () => sentences(report.status(), afterword(battle, this.language())),
    };
  });

  play(square: Square): void {
    if (!this.screen()) this.versus.play(square);
  }

  leave(): void {
    this.versus.leave();
  }

  commands(hands: Hands): CommandSet {
    if (this.screen()) return {};
    const toList = { ...this.words().all, run: () => this.places.go(PATHS.list) };
    const { everyday = [], more = [], ...rest } = this.versus.commands(hands);
    const swaps = this.swaps();
    const isOver = !!this.places.battle() && !!this.versus.battle().end;
    return {
      ...rest,
      everyday: everyday
        .flatMap((each) => ('label' in each && swaps.get(each.label)) || each)
        // Sending needs the room of the help that is spent.
        .map((each) => (isOver && each.unavailable ? { ...each, unlisted: true } : each)),
      more: [...more, toList],
    };
  }

  station(usual: Station): Station {
    const [screen, battle] = [this.screen(), this.places.battle()];
    const exit = this.exit();
    const game = { service: ByLinkService };
    if (screen) return { heading: screen.heading, screen: LinkScreen, game, exit };
    if (!battle) return { ...usual, exit };
    const [{ letter }, { stage }] = [battle, this.versus.battle()];
    // A reply would show the player's own fleet to whoever opened it.
    const harmless: Letter = letter.kind === 'reply' ? { ...letter, kind: 'challenge' } : letter;
    return {
      ...usual,
      heading: titleOf(battle, this.language()),
      text: stage === 'placing' ? this.words().whatThisIs : undefined,
      // The text above, or the win card, needs its room.
      exit: isFighting(this.versus.battle()) ? exit : undefined,
      next: this.endings(battle)[0],
      shared: pathOf(outgoing(battle) ?? harmless),
    };
  }

  private exit() {
    const battles = this.mailbox.battles();
    if (battles.length === 0 || this.places.current().kind === 'list') return undefined;
    const open = this.places.battle();
    const due = battles.filter((each) => each !== open && whoseMove(each) === 'yours').length;
    return { label: due > 0 ? this.words().toPlay(due) : this.words().all.label, path: PATHS.list };
  }

  /** What takes the place of some of a battle's usual commands, by their labels. */
  private swaps(): Map<string, Command[]> {
    const { commands, houseRules } = this.versusWords();
    const battle = this.places.battle();
    const { opponent, isOneSided } = this.versus.battle();
    const swaps = new Map<string, Command[]>();
    if (battle) swaps.set(commands.rematch.label, this.endings(battle)).set(houseRules.title, []);
    if (isOneSided) swaps.set(commands.giveUp.label, []);
    if (!battle && opponent === 'link') {
      const send = { ...this.words().send.challenge, icon: SEND, primary: true };
      swaps.set(commands.start.label, [{ ...send, run: () => this.courier.challenge() }]);
    }
    return swaps;
  }

  /** What there is to do after the end, the next step first. */
  private endings(battle: Correspondence): Command[] {
    const { send, challengeBack, newChallenge } = this.words();
    const again = { icon: ICONS.restart, run: () => this.courier.challengeBack(battle) };
    const letter = outgoing(battle);
    if (!letter) return [{ ...challengeBack, ...again, keys: ['N'] }];
    return [
      { ...send[letter.kind], icon: SEND, run: () => this.courier.send(battle) },
      { ...newChallenge, ...again, keys: ['N'], spare: true },
    ];
  }
}
