import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { skip } from 'rxjs';
import { Command } from '../commands/command';
import { sentences } from '../core/words';
import { Announcer } from '../platform/announcer.service';
import { Clock } from '../platform/clock.service';
import { injectWords, LanguageService } from '../platform/language.service';
import { focusMain } from '../platform/main-focus';
import { Address } from './address';
import { DailyRecord } from './daily-record';
import { CURRENT_GAME } from '../contracts/game-definition';
import { ADDRESS_WORDS } from './words';

/** The links between a game's slots, and which daily puzzle this is. */
@Component({
  selector: 'app-ways-to-play',
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './ways-to-play.html',
  styleUrl: './ways-to-play.scss',
})
export class WaysToPlay {
  /** Past puzzles is among them, and has a button beside the date as well. */
  readonly commands = input.required<readonly Command[]>();

  protected readonly language = inject(LanguageService).current;
  protected readonly words = injectWords(ADDRESS_WORDS);
  private readonly clock = inject(Clock);
  private readonly puzzles = inject(inject(CURRENT_GAME).service).puzzles;

  protected readonly address = inject(Address);
  protected readonly path = inject(CURRENT_GAME).game.key;
  protected readonly ways = inject(CURRENT_GAME).ways ?? [];
  protected readonly invited = this.puzzles.isNew
    ? this.ways.find(({ invitation }) => invitation)
    : undefined;
  protected readonly focusMain = focusMain;
  protected readonly record = inject(DailyRecord);
  protected readonly badge = computed(() =>
    sentences(this.record.isDone() && '✓', this.record.streak() > 0 && `${this.record.streak()}`),
  );
  protected readonly description = computed(() =>
    sentences(
      this.record.isDone() && this.words().todayIsDone,
      this.record.streak() > 0 && this.words().streak(this.record.streak()),
    ),
  );

  protected readonly past = computed(() => this.commands().find(({ id }) => id === 'past'));

  /** Today's puzzle under any other, and under today's, one that was left unfinished. */
  protected readonly offer = computed(() => {
    const [date, today] = [this.address.date(), this.record.today()];
    if (!date) return null;
    if (date !== today) return { date: today, label: this.words().playToday };
    const won = this.record.won();
    const earlier = this.puzzles.unfinishedBefore(today).findLast((day) => !won.has(day));
    return earlier ? { date: earlier, label: this.words().finishDaily(earlier) } : null;
  });

  constructor() {
    const announcer = inject(Announcer);
    this.clock.today$.pipe(skip(1), takeUntilDestroyed()).subscribe((today) => {
      const date = this.address.date();
      // One that was opened ahead of its date counts from now on.
      if (date === today) return this.puzzles.enter(today);
      const { newDay, mayFinish } = this.words();
      const news = sentences(newDay, !this.address.report().verdict && mayFinish);
      if (date) announcer.say(news, { important: true });
    });
  }

  protected accept(date: string): void {
    focusMain();
    void this.address.go(date);
  }
}
