import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  linkedSignal,
} from '@angular/core';
import { addDays } from '../../core/calendar';
import { range } from '../../board/geometry';
import { isOneOf } from '../../core/format';
import { sentences } from '../../core/words';
import { injectWords } from '../../platform/language.service';
import { focusMain } from '../../platform/main-focus';
import { Address } from '../../address/address';
import { DailyRecord } from '../../address/daily-record';
import { Verdict } from '../../engine/report';
import { ADDRESS_WORDS } from '../../address/words';
import { WIN_CARD_WORDS } from './words';

export interface CardActions {
  newGame(): unknown;
  /** Tells whether the text went to the clipboard. */
  share(text: string): Promise<boolean>;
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

  private readonly addressWords = injectWords(ADDRESS_WORDS);
  protected readonly words = injectWords(WIN_CARD_WORDS);
  private readonly address = inject(Address);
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
  private readonly standing = computed(() => {
    const { result, details } = this.verdict();
    const first = this.record.plays().find(({ id }) => id === this.address.date())?.result;
    const isRetry = typeof first === 'number' && first !== result;
    return sentences(details, isRetry && this.words().firstWin(first));
  });
  protected readonly details = computed(() =>
    sentences(this.standing(), !this.address.station() && this.streak()),
  );

  protected readonly week = computed(() =>
    range(this.address.date() ? 7 : 0).map((index) => {
      const date = addDays(this.record.today(), index - 6);
      const isWon = this.record.won().has(date);
      return { isWon, name: this.words().day(date, isWon) };
    }),
  );

  /** The next level, lesson or battle, or else today's puzzle if it is waiting. New game has its own button besides. */
  protected readonly next = computed(() => {
    const onward = this.address.station()?.next;
    if (onward && 'run' in onward) return onward;
    if (onward) return { label: onward.label, run: () => this.address.follow(onward.path) };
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

  /** The card is about to go, and must not take focus with it. */
  protected leave(action: () => unknown): void {
    focusMain();
    action();
  }

  protected async share(): Promise<void> {
    const { score } = this.verdict();
    const { title, variant } = this.report();
    const date = this.address.date();
    const puzzle = date
      ? this.words().sharedDaily(date)
      : (this.address.station()?.heading ?? variant());
    const lines = [
      `Gridplay ${title}, ${puzzle}.`,
      sentences(score && this.words().iWon(score), this.standing()),
      date && this.streak(),
    ];
    if (await this.actions().share(lines.filter(Boolean).join('\n'))) this.isCopied.set(true);
  }
}
