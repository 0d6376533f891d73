import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { isLetterKey } from '../board/shortcut';
import { Command } from './command';

@Component({
  selector: 'app-command-buttons',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    @for (command of commands(); track $index) {
      <button
        type="button"
        class="button"
        [class]="command.primary ? 'filled' : 'outlined'"
        [attr.aria-keyshortcuts]="command.keys?.join(' ') || null"
        [attr.aria-disabled]="command.unavailable || null"
        [attr.aria-pressed]="command.pressed"
        (click)="command.run()"
      >
        {{ command.label }}
        @if (showKeys() && letterKey(command); as key) {
          <kbd aria-hidden="true">{{ key }}</kbd>
        }
      </button>
    }
  `,
  styles: `
    :host {
      display: flex;
      flex-wrap: wrap;
      justify-content: center;
      gap: 6px;
    }

    kbd {
      color: var(--mat-sys-on-surface-variant);
      font: inherit;
      font-size: 0.75rem;

      @media not (any-pointer: fine) {
        display: none;
      }
    }
  `,
})
export class CommandButtons {
  readonly commands = input.required<readonly Command[]>();
  readonly showKeys = input(false);

  protected letterKey({ keys }: Command): string | undefined {
    return keys?.find(isLetterKey);
  }
}
