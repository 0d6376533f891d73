import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import { isLetterKey } from '../board/shortcut';
import { Command } from './command';

/** Everyday commands have icons. Those in a tray have none, and show their keys. */
@Component({
  selector: 'app-command-buttons',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    @for (command of commands(); track command.id ?? command.label) {
      <button
        type="button"
        class="button"
        [class]="command.primary ? 'filled' : 'outlined'"
        [class.spare]="command.spare"
        [attr.aria-keyshortcuts]="command.keys?.join(' ') || null"
        [attr.aria-disabled]="command.unavailable || null"
        [attr.aria-pressed]="command.pressed"
        (click)="chosen.emit(); command.run()"
      >
        @if (command.icon) {
          <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path [attr.d]="command.icon" />
          </svg>
        }
        <span [attr.data-twin]="command.twin" [textContent]="command.label"></span>
        @if (!command.icon && letterKey(command); as key) {
          <kbd aria-hidden="true" translate="no" [textContent]="key"></kbd>
        }
      </button>
    }
  `,
  styleUrl: './command-buttons.scss',
})
export class CommandButtons {
  readonly commands = input.required<readonly Command[]>();
  /** Emits just before a command runs. */
  readonly chosen = output();

  protected letterKey({ keys }: Command): string | undefined {
    return keys?.find(isLetterKey)?.replace('Shift+', '⇧');
  }
}
