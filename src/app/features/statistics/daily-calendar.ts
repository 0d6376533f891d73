import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  linkedSignal,
} from '@angular/core';
import { Announcer } from '../../platform/announcer.service';
import { addMonth, monthOf, weeksOf } from './month';
import * as words from './words';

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

  private readonly announcer = inject(Announcer);
  private readonly month = linkedSignal(() => monthOf(this.today()));

  protected readonly weekdays = words.WEEKDAY_LETTERS;
  protected readonly name = computed(() => words.monthInWords(this.month()));
  protected readonly days = computed(() => weeksOf(this.month()).flat());
  protected readonly summary = computed(() => {
    const dates = [...this.won()].filter((date) => monthOf(date) === this.month());
    return words.monthSummary(
      this.month(),
      dates.map(this.dayOf).sort((a, b) => a - b),
    );
  });

  protected dayOf(date: string): number {
    return Number(date.slice(8));
  }

  protected turn(step: 1 | -1): void {
    this.month.update((month) => addMonth(month, step));
    this.announcer.say(this.summary(), { show: false });
  }
}
