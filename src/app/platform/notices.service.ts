import { inject, Injectable, signal } from '@angular/core';
import { Phrase } from '../core/language';
import { Announcer } from './announcer.service';
import { LanguageService } from './language.service';

export interface Notice {
  /** A notice replaces an earlier one on the same topic. */
  readonly topic: string;
  readonly text: Phrase;
  readonly action?: { readonly label: Phrase; readonly run: () => void };
}

/** News that is not about a move. It is spoken once, and stays until dismissed or no longer true. */
@Injectable({ providedIn: 'root' })
export class Notices {
  private readonly language = inject(LanguageService).current;
  private readonly announcer = inject(Announcer);
  private readonly notices = signal<readonly Notice[]>([]);

  readonly all = this.notices.asReadonly();

  post(notice: Notice): void {
    this.dismiss(notice.topic);
    this.notices.update((notices) => [...notices, notice]);
    this.announcer.say(notice.text(this.language()), { important: true, show: false });
  }

  dismiss(topic: string): void {
    const stale = this.notices().find((notice) => notice.topic === topic);
    if (!stale) return;
    this.notices.update((notices) => notices.filter((notice) => notice !== stale));
    this.announcer.region.withdraw(stale.text(this.language()));
  }
}
