import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  linkedSignal,
} from '@angular/core';
import { Announcer } from '../../platform/announcer.service';
import { injectWords } from '../../platform/language.service';
import { addMonth, dayRuns, daysOf, monthOf } from './month';
import { STATISTICS_WORDS } from './words';

/** A month of daily puzzles for the eye, and the same in a sentence for everyone. */
@Component({
  selector: 'app-daily-calendar',
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './daily-calendar.html',
  styleUrl: './daily-calendar.scss',
})
export class DailyCalendar {
  readonly game = input.required<string>();
  readonly won = input.required<ReadonlySet<string>>();
  readonly today = input.required<string>();

  protected readonly words = injectWords(STATISTICS_WORDS);
  private readonly announcer = inject(Announcer);
  private readonly month = linkedSignal(() => monthOf(this.today()));

  protected readonly isPresent = computed(() => this.month() === monthOf(this.today()));
  protected readonly name = computed(() => this.words().month(this.month()));
  protected readonly days = computed(() => daysOf(this.month(), this.words().firstWeekday));
  protected readonly summary = computed(() => {
    const dates = [...this.won()].filter((date) => monthOf(date) === this.month());
    const { day, dayRun, daysWon, noDaysWon } = this.words();
    const runs = dayRuns(dates.map(this.dayOf).sort((a, b) => a - b)).map(([first, last]) =>
      first === last ? day(first) : dayRun(first, last),
    );
    return runs.length > 0 ? daysWon(dates.length, this.month(), runs) : noDaysWon(this.month());
  });

  protected dayOf(date: string): number {
    return Number(date.slice(8));
  }

  protected turn(step: 1 | -1): void {
    if (step > 0 && this.isPresent())
      return this.announcer.say(this.words().presentMonth, { show: false });
    this.month.update((month) => addMonth(month, step));
    this.announcer.say(this.summary(), { show: false });
  }
}
