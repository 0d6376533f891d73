import { ChangeDetectionStrategy, Component, computed, inject, input, signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { addDays } from '../../core/calendar';
import { range, sizeCode } from '../../core/grid';
import { sentences } from '../../core/words';
import { focusMain } from '../../platform/main-focus';
import { Address } from '../../table/address';
import { DailyRecord } from '../../table/daily-record';
import { CURRENT_GAME } from '../../table/game-definition';
import { PLAY_TODAY } from '../../table/words';
import * as words from './words';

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

  private readonly address = inject(Address);
  private readonly record = inject(DailyRecord);
  private readonly engine = inject(inject(CURRENT_GAME).service).engine;
  private readonly game = this.engine.game;
  private readonly scene = toSignal(this.engine.scene$, { requireSync: true });

  /** Going on comes first where there is somewhere to go. */
  protected readonly isOnTheWay = computed(() => this.address.stop() !== null);
  protected readonly canShare = computed(
    () => this.isOnTheWay() === false || this.engine.seat.slot.way !== 'lesson',
  );
  protected readonly shareLabel = signal(words.SHARE);
  protected readonly title = computed(() => this.game.words.youWon(this.scene()));
  private readonly verdict = computed(() => {
    const first = this.record.plays().find(({ id }) => id === this.address.date())?.result;
    const isRetry = typeof first === 'number' && first !== this.scene().played;
    return sentences(
      this.game.words.verdict(this.scene()),
      this.engine.remark(),
      isRetry && words.firstWin(first),
    );
  });
  protected readonly details = computed(() =>
    sentences(this.verdict(), !this.address.stop() && words.streakOf(this.record.streak())),
  );

  protected readonly week = computed(() =>
    range(this.address.date() ? 7 : 0).map((index) => {
      const date = addDays(this.record.today(), index - 6);
      const isWon = this.record.won().has(date);
      return { isWon, name: words.day(date, isWon) };
    }),
  );

  /** The next level or lesson, or else today's puzzle if it is waiting. New game has its own button besides. */
  protected readonly next = computed(() => {
    const onward = this.address.stop()?.next;
    if (onward) return { label: onward.label, run: () => this.address.follow(onward.path) };
    const [date, today] = [this.address.date(), this.record.today()];
    if (date !== today && !this.record.isDone()) {
      return { label: date ? PLAY_TODAY : words.PLAY_DAILY, run: () => this.address.go(today) };
    }
    return { label: words.playAgain(date !== undefined), run: () => this.actions().newGame() };
  });

  /** The card is about to go, and must not take focus with it. */
  protected leave(action: () => unknown): void {
    focusMain();
    action();
  }

  protected async share(): Promise<void> {
    const { rules, size } = this.game.variantOf(this.engine.seat.progress.puzzle);
    const text = words.shared({
      title: this.game.words.title,
      variant: this.address.stop()?.heading ?? this.game.words.variant(rules, sizeCode(size)),
      date: this.address.date(),
      score: this.game.words.score(this.scene().played),
      verdict: this.verdict(),
      streak: this.record.streak(),
    });
    if (await this.actions().share(text)) this.shareLabel.set(words.COPIED);
  }
}
