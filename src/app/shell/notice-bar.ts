import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  inject,
  Injector,
} from '@angular/core';
import { DialogService } from '../platform/dialogs/dialog.service';
import { injectWords, LanguageService } from '../platform/language.service';
import { Notice, Notices } from '../platform/notices.service';
import { focusMain, rescueFocus } from '../platform/main-focus';
import { SHELL_WORDS } from './words';

@Component({
  selector: 'app-notice-bar',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    @for (notice of notices.all(); track notice.topic) {
      <div class="card" [attr.data-topic]="notice.topic">
        <p [id]="'notice-' + notice.topic" [textContent]="notice.text(language())"></p>
        @if (notice.action; as action) {
          <button
            type="button"
            class="button filled"
            (click)="act(action.run)"
            [textContent]="action.label(language())"
          ></button>
        }
        <button
          type="button"
          class="button dismiss"
          [attr.aria-label]="words().dismiss"
          [attr.aria-describedby]="'notice-' + notice.topic"
          (click)="dismiss(notice)"
        >
          <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d="M7 7l10 10M17 7L7 17" />
          </svg>
        </button>
      </div>
    }
  `,
  styleUrl: './notice-bar.scss',
})
export class NoticeBar {
  protected readonly language = inject(LanguageService).current;
  protected readonly words = injectWords(SHELL_WORDS);
  private readonly injector = inject(Injector);
  private readonly dialogs = inject(DialogService);
  protected readonly notices = inject(Notices);

  /** A closed dialog's step back through history would cancel a reload that is under way. */
  protected async act(run: () => void): Promise<void> {
    if (!this.dialogs.isOpen) await this.dialogs.settled;
    run();
    afterNextRender(rescueFocus, { injector: this.injector });
  }

  protected dismiss({ topic }: Notice): void {
    focusMain();
    this.notices.dismiss(topic);
  }
}
