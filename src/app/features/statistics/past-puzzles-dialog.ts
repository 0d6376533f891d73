import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { MatButton } from '@angular/material/button';
import { MAT_DIALOG_DATA, MatDialogModule, MatDialogRef } from '@angular/material/dialog';
import { addDays } from '../../core/calendar';
import { PuzzleGame } from '../../engine/game';
import { Play } from '../../engine/play-log/play';
import { PlayLog } from '../../engine/play-log/play-log.service';
import { Announcer } from '../../platform/announcer.service';
import { Clock } from '../../platform/clock.service';
import { injectWords, LanguageService } from '../../platform/language.service';
import { CALENDAR_WORDS } from './calendar-words';
import { DailyCalendar } from './daily-calendar';
import { readDate } from './read-date';

export interface PastPuzzlesData {
  readonly game: PuzzleGame;
  /** Its daily plays, read ahead so that the dialog opens whole. */
  readonly plays: readonly Play[];
  /** The daily puzzle on the table, if any. */
  readonly date?: string;
}

/** It closes with the date that was chosen. */
@Component({
  selector: 'app-past-puzzles-dialog',
  imports: [DailyCalendar, MatButton, MatDialogModule],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <h2 mat-dialog-title [textContent]="words().title"></h2>
    <mat-dialog-content>
      <app-daily-calendar
        #calendar
        [game]="title()"
        [plays]="plays()"
        [today]="today()"
        [opensFrom]="data.date ?? today()"
        (chosen)="dialog.close($event)"
      />
      <p id="late-rule" [textContent]="words().lateRule"></p>
      <form data-takes-lines (submit)="$event.preventDefault(); take(field, calendar)">
        <label>
          <span [textContent]="words().field"></span>
          <input
            #field
            autocomplete="off"
            enterkeyhint="go"
            [attr.aria-invalid]="refusal() ? true : null"
            [attr.aria-errormessage]="refusal() ? 'date-refusal' : null"
          />
        </label>
      </form>
      <p id="date-refusal" [textContent]="refusal()"></p>
    </mat-dialog-content>
    <mat-dialog-actions>
      <button matButton="filled" mat-dialog-close>
        <span [textContent]="words().close"></span>
      </button>
    </mat-dialog-actions>
  `,
  styleUrl: './past-puzzles-dialog.scss',
})
export class PastPuzzlesDialog {
  private readonly language = inject(LanguageService).current;
  private readonly announcer = inject(Announcer);
  protected readonly words = injectWords(CALENDAR_WORDS);
  protected readonly dialog = inject(MatDialogRef);
  protected readonly data = inject<PastPuzzlesData>(MAT_DIALOG_DATA);
  protected readonly today = toSignal(inject(Clock).today$, { requireSync: true });
  protected readonly title = computed(() => this.data.game.words(this.language()).title);
  protected readonly plays = toSignal(inject(PlayLog).watch(this.data.game.key, 'daily', ''), {
    initialValue: this.data.plays,
  });
  protected readonly refusal = signal('');

  protected take(field: HTMLInputElement, calendar: DailyCalendar): void {
    const line = readDate(field.value, this.today(), calendar.month(), this.language());
    if ('fault' in line) {
      const { refusals, day } = this.words();
      this.refusal.set(refusals[line.fault](field.value.trim(), day(addDays(this.today(), -2))));
      field.select();
      return this.announcer.say(this.refusal(), { show: false });
    }
    this.refusal.set('');
    field.value = '';
    if ('turn' in line) calendar.turn(line.turn);
    else if ('month' in line) calendar.show(line.month);
    else this.dialog.close('date' in line ? line.date : undefined);
  }
}
