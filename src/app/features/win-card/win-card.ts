import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  linkedSignal,
} from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { addDays } from '../../core/calendar';
import { range } from '../../board/geometry';
import { sizeCode } from '../../core/sizes';
import { sentences } from '../../core/words';
import { injectWords, LanguageService } from '../../platform/language.service';
import { focusMain } from '../../platform/main-focus';
import { Address } from '../../table/address';
import { DailyRecord } from '../../table/daily-record';
import { CURRENT_GAME } from '../../table/game-definition';
import { TABLE_WORDS } from '../../table/words';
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

  private readonly language = inject(LanguageService).current;
  private readonly tableWords = injectWords(TABLE_WORDS);
  protected readonly words = injectWords(WIN_CARD_WORDS);
  private readonly address = inject(Address);
  private readonly record = inject(DailyRecord);
  private readonly engine = inject(inject(CURRENT_GAME).service).engine;
  private readonly game = this.engine.game;
  private readonly gameWords = computed(() => this.game.words(this.language()));
  private readonly scene = toSignal(this.engine.scene$, { requireSync: true });

  /** Going on comes first where there is somewhere to go. */
  protected readonly isOnTheWay = computed(() => this.address.station() !== null);
  protected readonly canShare = computed(() => this.address.station()?.slot?.way !== 'lesson');
  private readonly won = computed(() => this.scene().state);
  /** The card stays as the player goes from one won game to another. */
  protected readonly isCopied = linkedSignal({ source: this.won, computation: () => false });
  private readonly streak = computed(
    () => this.record.streak() > 0 && this.tableWords().streak(this.record.streak()),
  );
  protected readonly title = computed(() => this.gameWords().youWon(this.scene()));
  private readonly verdict = computed(() => {
    const first = this.record.plays().find(({ id }) => id === this.address.date())?.result;
    const isRetry = typeof first === 'number' && first !== this.scene().played;
    return sentences(
      this.gameWords().verdict(this.scene()),
      this.engine.narrator.remark(),
      isRetry && this.words().firstWin(first),
    );
  });
  protected readonly details = computed(() =>
    sentences(this.verdict(), !this.address.station() && this.streak()),
  );

  protected readonly week = computed(() =>
    range(this.address.date() ? 7 : 0).map((index) => {
      const date = addDays(this.record.today(), index - 6);
      const isWon = this.record.won().has(date);
      return { isWon, name: this.words().day(date, isWon) };
    }),
  );

  /** The next level or lesson, or else today's puzzle if it is waiting. New game has its own button besides. */
  protected readonly next = computed(() => {
    const onward = this.address.station()?.next;
    if (onward) return { label: onward.label, run: () => this.address.follow(onward.path) };
    const [date, today] = [this.address.date(), this.record.today()];
    if (date !== today && !this.record.isDone()) {
      return {
        label: date ? this.tableWords().playToday : this.words().playDaily,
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
    const { rules, size } = this.game.variantOf(this.engine.seat.progress.puzzle);
    const { title, variant, score } = this.gameWords();
    const date = this.address.date();
    const puzzle = date
      ? this.words().sharedDaily(date)
      : (this.address.station()?.heading ?? variant(rules, sizeCode(size)));
    const lines = [
      `Gridplay ${title}, ${puzzle}.`,
      sentences(this.words().iWon(score(this.scene().played)), this.verdict()),
      date && this.streak(),
    ];
    if (await this.actions().share(lines.filter(Boolean).join('\n'))) this.isCopied.set(true);
  }
}
