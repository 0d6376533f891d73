import { computed, inject, Injectable } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { PlayLog } from '../../../../engine/play-log/play-log.service';
import { playOf } from '../../../../engine/play-log/play-of';
import { Progress, sameData } from '../../../../engine/progress';
import { Slot, slotIn } from '../../../../engine/slot';
import { Clock } from '../../../../platform/clock.service';
import { LanguageService } from '../../../../platform/language.service';
import { randomSeed } from '../../../../platform/random-seed';
import { Store } from '../../../../platform/storage/store.service';
import { freshBattle, randomFleet } from '../battle-slot';
import { VERSUS } from '../game';
import { HouseRules, rulesOf, termsOf, USUAL_RULES } from '../house-rules';
import { Versus } from '../types';
import { Correspondence, idOf } from './correspondence';
import { fileLetter } from './filing';
import { Mail, MAIL_FORMAT } from './format';
import { Letter } from './letters';
import { afterword } from './summary';
import { LINK_WORDS } from './words';

const findIn = ({ battles }: Mail, id: string) => battles.find((each) => idOf(each) === id);

/** The one that changed last goes last. */
const withBattle = (mail: Mail, battle: Correspondence): Mail => ({
  ...mail,
  battles: [...mail.battles.filter((each) => idOf(each) !== idOf(battle)), battle],
});

const freshChallenge = (rules: HouseRules, name: string) =>
  freshBattle({ ...termsOf(rules), opponent: 'link', names: [name, ''], first: 0 });

/** Keeps the battles by link, each with a slot of its own. */
@Injectable({ providedIn: 'root' })
export class Mailbox {
  private readonly language = inject(LanguageService).current;
  private readonly clock = inject(Clock);
  private readonly log = inject(PlayLog);
  private readonly stored = inject(Store).open(MAIL_FORMAT);
  private readonly mail = toSignal(this.stored.value$, { requireSync: true });

  readonly battles = computed(() => this.mail().battles);

  readonly draftSlot: Slot<Versus> = slotIn(
    'battle',
    this.stored,
    () => freshChallenge(this.battles().at(-1)?.letter.rules ?? USUAL_RULES, this.name),
    ({ draft }) => draft,
    (mail, draft) => ({ ...mail, draft }),
  );

  /** The name that the player last gave. A reply from elsewhere may hold another's. */
  private get name(): string {
    const names = this.battles().map(({ role, letter, game }) => {
      if (!game) return letter.challenger.name;
      return role === 'friend' ? game.puzzle.names[0] : null;
    });
    return names.filter((name) => name !== null).at(-1) ?? '';
  }

  /** Where a link leads. Nothing is stored until it is kept. */
  sort(letter: Letter): Correspondence {
    this.stored.refresh();
    const { challenger, friend } = LINK_WORDS.in(this.language());
    const fleet = randomFleet(termsOf(letter.rules).sea);
    return fileLetter(this.battles(), letter, {
      day: this.clock.today(),
      player: { id: randomSeed(), name: this.name, fleet },
      nameless: [challenger, friend],
    });
  }

  keep(battle: Correspondence): void {
    if (this.battles().includes(battle)) return;
    // A friend's battle ends when its result comes, with no move here.
    if (battle.role === 'friend' && battle.letter.kind === 'result' && battle.game)
      void this.log.record(playOf(VERSUS, 'battle', battle.game));
    this.stored.update((mail) => withBattle(mail, battle));
  }

  markSent(battle: Correspondence): void {
    this.stored.update((mail) => {
      const latest = findIn(mail, idOf(battle));
      return latest ? withBattle(mail, { ...latest, isSent: true }) : mail;
    });
  }

  remove(id: string): void {
    this.stored.update((mail) => ({
      ...mail,
      battles: mail.battles.filter((each) => idOf(each) !== id),
    }));
  }

  /** A fleet that is half placed under these rules stays. */
  draftWith(rules: HouseRules, name = this.name): void {
    const { puzzle, draft } = this.draftSlot.progress;
    const isReady = sameData(rulesOf(puzzle), rules) && (!!draft || puzzle.names[0] === name);
    if (!isReady) this.draftSlot.set(freshChallenge(rules, name));
  }

  /** If another tab removes the battle, the next move here brings it back. */
  slotOf(battle: Correspondence, start: Progress<Versus>): Slot<Versus> {
    const latestIn = (mail: Mail) => findIn(mail, start.id) ?? battle;
    const slot = slotIn(
      'battle',
      this.stored,
      () => start,
      (mail) => findIn(mail, start.id)?.game,
      (mail, game) => withBattle(mail, { ...latestIn(mail), game }),
    );
    slot.remark = (game) => afterword({ ...latestIn(this.mail()), game }, this.language());
    return slot;
  }
}
