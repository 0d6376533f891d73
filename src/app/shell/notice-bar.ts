import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { Notice, Notices } from '../platform/notices.service';
import { focusMain } from '../platform/main-focus';

@Component({
  selector: 'app-notice-bar',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    @for (notice of notices.all(); track notice.topic) {
      <div class="notice">
        <p [id]="'notice-' + notice.topic">{{ notice.text }}</p>
        @if (notice.action; as action) {
          <button type="button" class="button filled" (click)="action.run()">
            {{ action.label }}
          </button>
        }
        <button
          type="button"
          class="button"
          [attr.aria-describedby]="'notice-' + notice.topic"
          (click)="dismiss(notice)"
        >
          Dismiss
        </button>
      </div>
    }
  `,
  styles: `
    :host {
      display: grid;
      gap: 4px;
    }

    .notice {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      justify-content: end;
      gap: 0 8px;
      padding: 2px 4px 2px 14px;
      border: 1px solid transparent;
      border-radius: 12px;
      background: var(--mat-sys-secondary-container);
      color: var(--mat-sys-on-secondary-container);
      font-size: 0.875rem;
    }

    p {
      flex: 1 1 12rem;
      margin: 2px 0;
      overflow-wrap: anywhere;
    }
  `,
})
export class NoticeBar {
  protected readonly notices = inject(Notices);

  protected dismiss({ topic }: Notice): void {
    focusMain();
    this.notices.dismiss(topic);
  }
}
