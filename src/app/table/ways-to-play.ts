import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { takeUntilDestroyed, toSignal } from '@angular/core/rxjs-interop';
import { RouterLink } from '@angular/router';
import { skip } from 'rxjs';
import { dateInWords } from '../core/words';
import { Announcer } from '../platform/announcer.service';
import { Clock } from '../platform/clock.service';
import { focusMain } from '../platform/main-focus';
import { Address } from './address';
import { CURRENT_GAME } from './game-definition';
import * as words from './words';

/** The links between a game's slots, and which daily puzzle this is. */
@Component({
  selector: 'app-ways-to-play',
  imports: [RouterLink],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    @let date = address.date();
    <nav aria-label="Ways to play">
      <a class="button" [routerLink]="['/', path]" [attr.aria-current]="date ? null : 'page'">
        Free play
      </a>
      <a
        class="button"
        [routerLink]="['/', path, 'daily']"
        [attr.aria-current]="date ? 'page' : null"
        (click)="date && address.go(today())"
      >
        Daily
      </a>
    </nav>
    @if (date) {
      <time [dateTime]="date">{{ dateInWords(date) }}</time>
    }
    @if (offer(); as offer) {
      <button type="button" class="button outlined" (click)="accept(offer.date)">
        {{ offer.label }}
      </button>
    }
  `,
  styles: `
    :host {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      justify-content: center;
      gap: 0 8px;
      font-size: 0.875rem;
    }
  `,
})
export class WaysToPlay {
  private readonly clock = inject(Clock);
  private readonly engine = inject(inject(CURRENT_GAME).service).engine;

  protected readonly address = inject(Address);
  protected readonly path = this.engine.game.key;
  protected readonly today = toSignal(this.clock.today$, { requireSync: true });
  protected readonly dateInWords = dateInWords;

  /** Today's puzzle under any other, and under today's, one that was left unfinished. */
  protected readonly offer = computed(() => {
    const [date, today] = [this.address.date(), this.today()];
    if (!date) return null;
    if (date !== today) return { date: today, label: words.PLAY_TODAY };
    const earlier = this.engine.slots.unfinishedBefore(today);
    return earlier ? { date: earlier, label: words.finishDaily(earlier) } : null;
  });

  constructor() {
    const announcer = inject(Announcer);
    this.clock.today$.pipe(skip(1), takeUntilDestroyed()).subscribe((today) => {
      const date = this.address.date();
      // One that was opened ahead of its date counts from now on.
      if (date === today) this.engine.enter(today);
      else if (date) announcer.say(words.NEW_DAY, { important: true });
    });
  }

  protected accept(date: string): void {
    focusMain();
    void this.address.go(date);
  }
}
