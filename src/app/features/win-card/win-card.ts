import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  input,
  linkedSignal,
} from '@angular/core';
import { addDays } from '../../core/calendar';
import { range } from '../../board/geometry';
import { isOneOf } from '../../core/format';
import { sentences } from '../../core/words';
import { injectWords, LanguageService } from '../../platform/language.service';
import { focusMain } from '../../platform/main-focus';
import { Address } from '../../address/address';
import { DailyRecord } from '../../address/daily-record';
import { Onward } from '../../contracts/way';
import { Verdict } from '../../engine/report';
import { ADDRESS_WORDS } from '../../address/words';
import { datesWonLate } from '../../address/late-wins';
import { COMMAND_WORDS } from '../../commands/words';
import { CURRENT_GAME } from '../../contracts/game-definition';
import { pictureOf } from './picture';
import { RESULT_WORDS } from './result-words';
import { asRival, inWords, withRival } from './rival';
import { Rivals } from './rivals.service';
import { WIN_CARD_WORDS } from './words';

export interface CardActions {
  newGame(): unknown;
  review(): unknown;
  /** Tells whether the text went to the clipboard. */
  share(link: string, text: string): Promise<boolean>;
  close(): void;
}

/** The result, the streak and the next thing to do. It leaves focus on the board. */
@Component({
  selector: 'app-win-card',
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './win-card.html',
  styleUrl: './win-card.scss',
  host: { class: 'card', role: 'group', 'aria-labelledby': 'win-title win-verdict' },
})
export class WinCard {
  readonly actions = input.required<CardActions>();
  readonly verdict = input.required<Verdict>();

  private readonly language = inject(LanguageService).current;
  private readonly addressWords = injectWords(ADDRESS_WORDS);
  protected readonly words = injectWords(WIN_CARD_WORDS);
  private readonly resultWords = injectWords(RESULT_WORDS);
  protected readonly commandWords = injectWords(COMMAND_WORDS);
  private readonly game = inject(CURRENT_GAME).game;
  private readonly rivals = inject(Rivals);
  protected readonly address = inject(Address);
  private readonly report = this.address.report;
  private readonly record = inject(DailyRecord);
  /** Going on comes first where there is somewhere to go. */
  protected readonly isOnTheWay = computed(() => this.address.station() !== null);
  protected readonly canShare = computed(() =>
    isOneOf('free', 'daily', 'level')(this.report().way),
  );
  private readonly id = computed(() => this.verdict().id);
  /** The card stays as the player goes from one won game to another. */
  protected readonly isCopied = linkedSignal({ source: this.id, computation: () => false });
  private readonly streak = computed(
    () => this.record.streak() > 0 && this.addressWords().streak(this.record.streak()),
  );
  private readonly late = computed(() => datesWonLate(this.record.plays(), this.record.today()));
  /** Of a daily puzzle. It is the one that counts. */
  private readonly firstWin = computed(() =>
    this.record.plays().find(({ id }) => id === this.address.date()),
  );
  private readonly standing = computed(() => {
    const { result, details } = this.verdict();
    const first = this.firstWin()?.result;
    const isRetry = typeof first === 'number' && first !== result;
    const isLate = this.late().has(this.address.date() ?? '');
    return sentences(
      details,
      isRetry &&
        this.words().firstWin(
          inWords(this.game, { result: first, helped: false }, this.language()),
        ),
      isLate && this.resultWords().wonLate,
    );
  });
  protected readonly details = computed(() => {
    const { result } = this.verdict();
    return sentences(
      this.standing(),
      result !== null &&
        this.canShare() &&
        this.rivals.compare(this.game, this.address.link, asRival(this.verdict())),
      !this.address.station() && this.streak(),
    );
  });

  protected readonly week = computed(() =>
    range(this.address.date() ? 7 : 0).map((index) => {
      const date = addDays(this.record.today(), index - 6);
      const isWon = this.record.won().has(date);
      const isLate = this.late().has(date);
      const name = isLate
        ? this.resultWords().dayWonLate(this.addressWords().date(date))
        : this.words().day(date, isWon);
      return { isWon, isLate, name };
    }),
  );

  /** The next level, lesson or battle, or else today's puzzle if it is waiting. New game has its own button besides. */
  protected readonly next = computed(() => {
    const onward = this.address.station()?.next;
    if (onward) return onward;
    const [date, today] = [this.address.date(), this.record.today()];
    if (date !== today && !this.record.isDone()) {
      return {
        label: date ? this.addressWords().playToday : this.words().playDaily,
        run: () => this.address.go(today),
      };
    }
    return {
      label: date ? this.words().playFree : this.words().playAgain,
      run: () => this.actions().newGame(),
    };
  });

  protected readonly other = computed(() => this.address.station()?.other);

  constructor() {
    const host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    // On a page that scrolls, nothing else shows the result.
    afterNextRender(() => host.scrollIntoView({ block: 'nearest' }));
  }

  protected go(onward: Onward): void {
    if ('path' in onward) void this.address.leaveFor(onward.path);
    else this.leave(onward.run);
  }

  /** The card is about to go, and must not take focus with it. */
  protected leave(action: () => unknown): void {
    focusMain();
    action();
  }

  protected async share(): Promise<void> {
    const { score, scene } = this.verdict();
    const { hints, checks, revealed } = scene;
    const tally = this.game.tally(scene);
    const { shots, ships } = this.resultWords();
    const { title, variant } = this.report();
    const date = this.address.date();
    const puzzle = date
      ? this.words().sharedDaily(date)
      : (this.address.station()?.heading ?? variant());
    const lines = [
      `Gridplay ${title}, ${puzzle}.`,
      sentences(
        score && this.words().iWon(score),
        !!tally.hits && shots(tally.hits, tally.misses ?? 0),
        !!tally.ships && ships(tally.ships),
        this.standing(),
      ),
      date && this.streak(),
      // The words come first, so that a listener can stop short of the picture.
      ...pictureOf({ ...tally, hints, checks, revealed: Number(revealed) }),
    ];
    const { result = null, helped = false } = this.firstWin() ?? {};
    const mine = result === null ? asRival(this.verdict()) : { result, helped: !!score && helped };
    const link = withRival(this.address.link, mine);
    if (await this.actions().share(link, lines.filter(Boolean).join('\n'))) this.isCopied.set(true);
  }
}
