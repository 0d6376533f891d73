import {
  ChangeDetectionStrategy,
  ChangeDetectorRef,
  Component,
  computed,
  ElementRef,
  inject,
  input,
  linkedSignal,
  output,
} from '@angular/core';
import { shortcutOf } from '../../board/shortcut';
import { datesWonLate } from '../../address/late-wins';
import { sentences } from '../../core/words';
import { Play } from '../../engine/play-log/play';
import { datesWon } from '../../engine/play-log/streak';
import { Announcer } from '../../platform/announcer.service';
import { injectWords } from '../../platform/language.service';
import { CALENDAR_WORDS } from './calendar-words';
import { addMonth, dayAfterKey, dayOf, dayRuns, monthOf, weeksOf } from './month';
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
  /** That game's plays. */
  readonly plays = input.required<readonly Play[]>();
  readonly today = input.required<string>();
  /** Makes a button of each day so far, all with one tab stop, which starts on this date. */
  readonly opensFrom = input<string>();
  readonly chosen = output<string>();

  protected readonly words = injectWords(STATISTICS_WORDS);
  private readonly dayWords = injectWords(CALENDAR_WORDS);
  private readonly announcer = inject(Announcer);
  private readonly view = inject(ChangeDetectorRef);
  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly won = computed(() => datesWon(this.plays()));
  private readonly late = computed(() => datesWonLate(this.plays(), this.today()));

  protected readonly opensDays = computed(() => this.opensFrom() !== undefined);
  protected readonly cursor = linkedSignal(() => this.notAhead(this.opensFrom() ?? this.today()));
  readonly month = computed(() => monthOf(this.cursor()));
  protected readonly isPresent = computed(() => this.month() === monthOf(this.today()));
  protected readonly name = computed(() => this.words().month(this.month()));

  protected readonly weeks = computed(() =>
    weeksOf(this.month(), this.words().firstWeekday).map((dates) => {
      const days = dates.map((date) => (date ? this.dayAt(date) : null));
      const open = days.flatMap((day) => (day?.opens ? day.date : []));
      return {
        days,
        name: open.length > 1 && this.dayWords().week(open[0], open[open.length - 1]),
      };
    }),
  );

  protected readonly summary = computed(() => {
    const [month, { daysWon, noDaysWon }] = [this.month(), this.words()];
    const [won, late] = [this.won(), this.late()].map((dates) =>
      [...dates].filter((date) => monthOf(date) === month),
    );
    const inTime = won.length > 0 && daysWon(won.length, month, this.runsOf(won));
    const afterward = late.length > 0 && this.dayWords().wonLate(month, this.runsOf(late));
    return sentences(inTime, afterward) || noDaysWon(month);
  });

  turn(step: 1 | -1): void {
    if (step > 0 && this.isPresent())
      return this.announcer.say(this.words().presentMonth, { show: false });
    this.show(addMonth(this.month(), step));
  }

  show(month: string): void {
    this.cursor.set(`${month}-01`);
    this.announcer.say(this.summary(), { show: false });
  }

  protected onKeydown(event: KeyboardEvent): void {
    const date = dayAfterKey(shortcutOf(event), this.cursor());
    if (!date) return;
    event.preventDefault();
    this.cursor.set(this.notAhead(date));
    // The next key may come before a frame, and another month has other buttons.
    this.view.detectChanges();
    this.host.querySelector<HTMLElement>('.days [tabindex="0"]')?.focus();
  }

  private notAhead(date: string): string {
    return date > this.today() ? this.today() : date;
  }

  private dayAt(date: string) {
    const win = this.won().has(date) ? 'won' : this.late().has(date) ? 'late' : null;
    const isAhead = date > this.today();
    const { day, wins } = this.dayWords();
    return {
      date,
      number: dayOf(date),
      opens: this.opensDays() && !isAhead,
      name: win ? `${day(date)}, ${wins[win]}` : day(date),
      look: {
        won: win === 'won',
        late: win === 'late',
        ahead: isAhead,
        today: date === this.today(),
      },
    };
  }

  private runsOf(dates: readonly string[]): string[] {
    const { day, dayRun } = this.words();
    return dayRuns(dates.map(dayOf).sort((a, b) => a - b)).map(([first, last]) =>
      first === last ? day(first) : dayRun(first, last),
    );
  }
}
